import { readFileSync } from "node:fs";
import { marked, type Token, type Tokens } from "marked";

/** Every token of a Markdown file, nested ones included, in reading order. */
export function tokensOf(path: string): Token[] {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(readFileSync(path, "utf8")), (token) => void tokens.push(token));
  return tokens;
}

/** A page's fenced blocks. A fence such as ```yaml title="survey.yaml" also names a file. */
export const codeBlocks = (path: string) =>
  tokensOf(path)
    .filter((token): token is Tokens.Code => token.type === "code")
    .map(({ lang = "", text }) => ({
      language: lang.split(" ")[0],
      file: /title="(.+?)"/.exec(lang)?.[1],
      text: `${text}\n`,
    }));
