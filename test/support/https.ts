import { once } from "node:events";
import { request, type RequestOptions } from "node:https";
import { text } from "node:stream/consumers";

/** One request on a connection of its own, unless `options` brings an agent. A body makes it a POST. */
export async function send(url: string, body?: string, options: RequestOptions = {}) {
  const outgoing = request(url, { agent: false, method: body === undefined ? "GET" : "POST", ...options });
  if (!outgoing.hasHeader("content-type")) outgoing.setHeader("content-type", "application/json");
  outgoing.end(body);
  const [response] = await once(outgoing, "response");
  const { socket, statusCode: status, headers } = response;
  const resumed: boolean = socket.isSessionReused();
  return { status, headers, resumed, text: await text(response) };
}

export const reviewOf = ({ object, oldObject = null, ...rest }) =>
  JSON.stringify({
    apiVersion: "admission.k8s.io/v1",
    kind: "AdmissionReview",
    request: {
      uid: "uid-1",
      operation: oldObject ? "UPDATE" : "CREATE",
      userInfo: { username: "dev" },
      object,
      oldObject,
      ...rest,
    },
  });
