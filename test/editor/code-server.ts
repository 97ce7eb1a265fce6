// code-server is VS Code's workbench and extension host in a browser. It stands in where VS Code cannot be downloaded.
import { spawn } from 'node:child_process';
import { delimiter, dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import which from 'which';

export const CODE_SERVER = process.env.CODE_SERVER ?? 'code-server';
const CHROMIUM = process.env.CHROMIUM ?? 'chromium';

/** With these, and an empty gallery, code-server contacts nothing. */
const LOCAL_ONLY = ['--bind-addr=127.0.0.1:0', '--auth=none', '--disable-telemetry', '--disable-update-check', '--disable-proxy'];

interface Workbench {
  page: Page;
  /** Opens a folder. `paths` are the workbench's options that name a file, such as `extensionDevelopmentPath`. */
  open(folder: string, paths: Record<string, string>): Promise<void>;
}

export async function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: await which(CHROMIUM), args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'] });
}

/** Runs code-server and a browser for as long as `use` takes. */
export async function withWorkbench(
  profile: string, screen: BrowserContextOptions, use: (workbench: Workbench) => Promise<void>,
): Promise<void> {
  const executable = await which(CODE_SERVER);
  const options = [`--user-data-dir=${profile}`, `--extensions-dir=${profile}/extensions`, `--config=${profile}/config.yaml`];
  const browser = await launchChromium();
  const server = spawn(executable, [...LOCAL_ONLY, ...options, '--disable-workspace-trust'], {
    // It needs the version of Node that is installed beside it.
    env: { ...process.env, EXTENSIONS_GALLERY: '{}', TMPDIR: profile, PATH: dirname(executable) + delimiter + process.env.PATH },
    stdio: ['ignore', 'pipe', 'ignore'],
    // In a group of its own, its children can be ended with it.
    detached: true,
  });
  const stop = (): void => {
    if (server.exitCode === null && server.signalCode === null) process.kill(-server.pid!, 'SIGKILL');
  };
  process.on('exit', stop);
  try {
    const address = await addressIn(createInterface(server.stdout));
    server.stdout.resume();
    const page = await browser.newPage(screen);
    await use({
      page,
      async open(folder, paths) {
        // Under another host's name a file opens too, but as a second document, which gets no diagnostics.
        const payload = Object.entries(paths).map(([option, path]) => [option, `vscode-remote://${new URL(address).host}${path}`]);
        await page.goto(`${address}?${new URLSearchParams({ folder, payload: JSON.stringify(payload) })}`);
      },
    });
  } finally {
    await browser.close();
    stop();
    process.off('exit', stop);
  }
}

async function addressIn(log: AsyncIterable<string>): Promise<string> {
  for await (const line of log) {
    const address = /HTTP server listening on (\S+)/.exec(line)?.[1];
    if (address) return address;
  }
  throw new Error(`${CODE_SERVER} ended before it was listening`);
}
