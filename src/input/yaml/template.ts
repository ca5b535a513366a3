import { Lexer } from "yaml";
import { MAX_OBJECT_TOKENS } from "../limits.js";

/** The offset of the first `{{` outside quotes, block scalars and comments, where valid manifests have theirs. */
export function templateActionIn(text: string): number | undefined {
  if (!text.includes("{{")) return undefined;
  let [offset, tokens] = [0, 0];
  for (const lexeme of new Lexer().lex(text)) {
    if (lexeme === "{" && text[offset + 1] === "{") return offset;
    if (++tokens > MAX_OBJECT_TOKENS) break;
    // Some lexemes are the lexer's own marks, and stand for no text.
    if (text.startsWith(lexeme, offset)) offset += lexeme.length;
  }
  return undefined;
}
