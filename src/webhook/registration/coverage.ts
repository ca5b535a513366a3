import type { Logger } from "pino";
import type { Catalogue } from "../../engine/catalogue.js";
import { sameJson } from "../../engine/json.js";
import { poll } from "../../kubernetes/polling.js";
import { uncoveredHosts } from "../certificates/hosts.js";
import type { CertificateSource } from "../certificates/source.js";
import { isTrustedBy } from "./ca-bundle.js";
import { configurationFor, ENDPOINTS, NAME, PROVIDER_CONDITION, ROUTES } from "./configurations.js";
import type { Route, Webhook } from "./configurations.js";
import { calledHosts, type Registration } from "./registration.js";

function providerCondition({ matchConditions }: Webhook): string | undefined {
  return matchConditions?.find(({ name }) => name === PROVIDER_CONDITION)?.expression;
}

/** Selectors and further match conditions are the administrator's choice, and are not compared. */
function gapIn(stored: Webhook | undefined, wanted: Webhook, cert: string): string | undefined {
  if (!stored) return "is missing";
  const condition = providerCondition(stored);
  if (!sameJson(stored.rules, wanted.rules) || (condition && condition !== providerCondition(wanted))) {
    return "does not match the objects that this release checks with its plugins and enabled providers";
  }
  const [uncovered] = uncoveredHosts(cert, calledHosts(stored));
  if (uncovered) return `calls ${uncovered}, but the certificate in use is not valid for that name`;
  const bundle = Buffer.from(stored.clientConfig.caBundle ?? "", "base64").toString();
  return isTrustedBy(cert, bundle) ? undefined : "has no caBundle that trusts the certificate in use";
}

/** Keeps checking that the API server is set up to send us every write that we guard. It only reads. */
export class Coverage {
  private readonly stop = new AbortController();
  /** By route, once it has been read: why it is not covered, or undefined if it is. */
  private readonly gaps = new Map<Route, string | undefined>();

  constructor(
    private readonly registration: Registration,
    private readonly catalogue: Catalogue,
    private readonly certificates: CertificateSource,
    private readonly log: Logger,
  ) {
    const report = (problem: string): void => {
      log.warn({ problem }, "cannot check the webhook configurations");
    };
    void poll(() => this.check(), report, this.stop.signal);
  }

  /** False until the configuration has been read. During an API server outage, the last result stands. */
  covers(route: Route): boolean {
    return this.gaps.has(route) && this.gaps.get(route) === undefined;
  }

  close(): void {
    this.stop.abort();
  }

  private async check(): Promise<void> {
    for (const route of ROUTES) {
      const gap = await this.findGap(route);
      if (gap && gap !== this.gaps.get(route)) this.log.warn({ route, problem: gap }, "not guarding");
      if (!gap && !this.covers(route)) this.log.info({ route }, "guarding");
      this.gaps.set(route, gap);
    }
  }

  private async findGap(route: Route): Promise<string | undefined> {
    const stored = await this.registration.readRecent(route, this.stop.signal);
    if (!stored) return `the ${ENDPOINTS[route].kind} ${NAME} does not exist`;
    for (const wanted of configurationFor(route, this.catalogue, {}).webhooks ?? []) {
      const namesake = stored.webhooks?.find(({ name }) => name === wanted.name);
      const gap = gapIn(namesake, wanted, this.certificates.current().cert);
      if (gap) return `the webhook ${wanted.name} ${gap}`;
    }
    return undefined;
  }
}
