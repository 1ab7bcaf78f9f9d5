import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';

/** A module and all that it imports, as one script. The rules run faster so than under tsx, which names every closure. */
export async function bundled(entry: URL): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    build: { ssr: fileURLToPath(entry), write: false, rolldownOptions: { output: { format: 'cjs' } } },
  });
  return (built as Rolldown.RolldownOutput).output[0].code;
}
