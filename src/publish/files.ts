import { mkdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

/** Writes beside the file and then renames, so that a failure leaves the old file whole. */
export async function writeWhole(path: string, content: string | Uint8Array): Promise<void> {
  const old = await stat(path).catch(() => undefined);
  // A device or a pipe, such as /dev/stdout, must be written to and never replaced.
  if (old && !old.isFile()) return writeFile(path, content);
  const target = old ? await realpath(path) : path;
  const draft = `${target}.${crypto.randomUUID()}.tmp`;
  await mkdir(dirname(target), { recursive: true });
  try {
    await writeFile(draft, content, { mode: old?.mode });
    await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}
