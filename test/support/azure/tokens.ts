import type { ArmReply } from "./route.js";

export const TENANT_ID = "11111111-1111-1111-1111-111111111111";
export const CLIENT_ID = "22222222-2222-2222-2222-222222222222";
export const CLIENT_SECRET = "the-client-secret";
export const ACCESS_TOKEN = "the-access-token";

/** Microsoft Entra's two endpoints. It checks a secret, and takes any assertion (a certificate's or a federated token). */
export function answerSignIn(url: URL, form: URLSearchParams): ArmReply {
  const tenant = `${url.origin}/${TENANT_ID}`;
  if (url.pathname.endsWith("/openid-configuration")) {
    const body = {
      token_endpoint: `${tenant}/oauth2/v2.0/token`,
      authorization_endpoint: `${tenant}/oauth2/v2.0/authorize`,
      issuer: `${tenant}/v2.0`,
      jwks_uri: `${tenant}/discovery/v2.0/keys`,
    };
    return { status: 200, body };
  }
  const proven = form.get("client_secret") === CLIENT_SECRET || form.has("client_assertion");
  if (form.get("client_id") !== CLIENT_ID || !proven) {
    return {
      status: 401,
      body: { error: "invalid_client", error_description: "AADSTS7000215: Invalid client secret." },
    };
  }
  return { status: 200, body: { access_token: ACCESS_TOKEN, expires_in: 3600, token_type: "Bearer" } };
}
