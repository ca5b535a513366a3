const BASE64 = /^[A-Za-z0-9+/]*={0,2}$/;
const LENGTH_BYTES = 4;

/** Buffer.from alone would skip what is not base64, and do without the padding. */
function decodeBase64(text: string): Buffer | undefined {
  return text.length % 4 === 0 && BASE64.test(text) ? Buffer.from(text, "base64") : undefined;
}

/** A key's bytes begin with its type, after the length of that. */
function isKeyOfType(type: string, word: string): boolean {
  const key = decodeBase64(word);
  const typeEnd = LENGTH_BYTES + type.length;
  if (!key || key.length <= typeEnd) return false;
  return key.readUInt32BE(0) === type.length && key.toString("latin1", LENGTH_BYTES, typeEnd) === type;
}

/** Whether some line is one of an authorized_keys file, with a key of any type. */
export function holdsAuthorizedKey(text: string): boolean {
  return text.split("\n").some((line) => {
    const words = line.split(/[ \t\r]+/).filter((word) => word !== "");
    return !words[0]?.startsWith("#") && words.some((word, index) => isKeyOfType(word, words[index + 1] ?? ""));
  });
}

export function isEncodedSshKey(text: string): boolean {
  const decoded = decodeBase64(text.replace(/[\r\n]/g, ""));
  return decoded !== undefined && holdsAuthorizedKey(decoded.toString("latin1"));
}
