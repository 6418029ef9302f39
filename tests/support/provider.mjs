// A real OpenID Connect provider on loopback, at which anybody may be anybody. Each start makes a new key.
// node provider.mjs PORT CALLBACK [CLIENT_SECRET]
import { generateKeyPairSync, randomUUID } from "node:crypto";
import { createServer } from "node:http";
import Provider from "oidc-provider";

const [port, callback, secret] = process.argv.slice(2);
const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });
const authentication = secret ? { client_secret: secret } : { token_endpoint_auth_method: "none" };

const provider = new Provider(`http://localhost:${port}`, {
  clients: [{ client_id: "games", redirect_uris: [callback], ...authentication }],
  jwks: { keys: [{ ...key, kid: randomUUID() }] },
  cookies: { keys: [randomUUID()] },
  claims: { openid: ["sub"], profile: ["school"] },
  conformIdTokenClaims: false,
  pkce: { required: () => true },
  features: { devInteractions: { enabled: false } },
  findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, school: sub.split("@")[1] }) }),
});

async function interact(request, response) {
  const { params } = await provider.interactionDetails(request, response);
  const accountId = new URL(request.url, "http://localhost").searchParams.get("account");
  if (accountId === null) {
    response.setHeader("Content-Type", "text/html");
    return response.end('<link rel="icon" href="data:,"><form><input name="account" aria-label="Account"><button>Go on</button>');
  }
  if (!accountId) return provider.interactionFinished(request, response, { error: "access_denied" });
  const grant = new provider.Grant({ accountId, clientId: "games" });
  grant.addOIDCScope(params.scope);
  return provider.interactionFinished(request, response, { login: { accountId }, consent: { grantId: await grant.save() } });
}

const serve = provider.callback();
createServer((request, response) => (request.url.startsWith("/interaction/") ? interact : serve)(request, response))
  .listen(port, "127.0.0.1", () => console.log("ready"));
