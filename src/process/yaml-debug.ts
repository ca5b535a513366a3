/** With either of these set, the `yaml` package prints all that it parses. Other programs use the names too. */
const SWITCHES = ["LOG_STREAM", "LOG_TOKENS"];

/** For parsing a file that holds credentials. */
export function withoutYamlDebug<T>(parse: () => T): T {
  const saved = SWITCHES.flatMap((name) => (process.env[name] ? [[name, process.env[name]] as const] : []));
  for (const [name] of saved) process.env[name] = "";
  try {
    return parse();
  } finally {
    for (const [name, value] of saved) process.env[name] = value;
  }
}
