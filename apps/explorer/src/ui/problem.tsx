import { InputError } from "@cmb/core";

/** The result of `compute`, or its objection to the settings. */
export function attempt<Result>(compute: () => Result): Result | InputError {
  try {
    return compute();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

export const Problem = ({ error, source }: { error: Error; source?: string }) => (
  <p class="problem" role="alert">
    {source && `${source}: `}
    {error.message}
  </p>
);
