import { type Driver, PHONE } from './driver.ts';
import { eventually } from './eventually.ts';
import { startWebKitServer } from './webkit-server.ts';

/** One WebDriver command: a POST where there is a body. */
async function send<T>(url: string, body?: object, method = body ? 'POST' : 'GET'): Promise<T> {
  const response = await fetch(url, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(60_000) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error}. ${value.message}`);
  return value;
}

async function drive(server: { url: string; stop(): void }): Promise<Driver> {
  await eventually(() => send(`${server.url}/status`));
  const { sessionId, capabilities } = await send<{ sessionId: string; capabilities: { browserVersion: string } }>(
    `${server.url}/session`,
    { capabilities: {} },
  );
  const session = `${server.url}/session/${sessionId}`;
  await send(`${session}/window/rect`, PHONE);
  return {
    version: capabilities.browserVersion,
    visit: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    evaluate: (expression) => send(`${session}/execute/sync`, { script: `return (${expression})`, args: [] }),
    click: (xpath) =>
      eventually(async () => {
        const found = await send<object>(`${session}/element`, { using: 'xpath', value: xpath });
        // The driver's own scrolling can leave a button where it then refuses to click it.
        const script = 'arguments[0].scrollIntoView({ block: "center" })';
        await send(`${session}/execute/sync`, { script, args: [found] });
        await send(`${session}/element/${Object.values(found)[0]}/click`, {});
      }),
    screenshot: async () => Buffer.from(await send<string>(`${session}/screenshot`), 'base64'),
    close: () => send<void>(session, undefined, 'DELETE').finally(server.stop),
  };
}

/** Over plain WebDriver, because Playwright drives only its own build of WebKit. */
export async function openWebKit(): Promise<Driver> {
  const server = await startWebKitServer();
  return drive(server).catch((error) => {
    server.stop();
    throw error;
  });
}
