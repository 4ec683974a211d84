/**
 * Keeps the database in the browser's private file system. SQLite reads and writes those files directly, so it
 * commits and recovers from a kill just as on a disk. All other files in the home last only as long as the page.
 */

/** The folder's name, in the browser and in Python. */
export const HOME = "Bezique";
const DATABASE = "bezique.sqlite3";
const LOGS = [`${DATABASE}-wal`, `${DATABASE}-journal`];
/** The last is `REPLACED` in house/page/screens/saved/backups.py. */
const KEPT = [DATABASE, ...LOGS, "replaced.sqlite3"];
/** Milliseconds between tries for a file that the worker of a closed page still holds. */
const RETRY = 50;
/** Milliseconds. A tab that the browser has frozen holds its files until it is closed. */
const LONG_WAIT = 80 * RETRY;
/** What browsers call a file that is held. */
const HELD = ["NoModificationAllowedError", "InvalidStateError"];
const REFUSED = ["NotSupportedError", "NotAllowedError", "SecurityError"];

/** @type {any} the one file that may have changes which are not on the disk yet */
let unflushed = null;

/**
 * SQLite's own syncs never reach us, since Emscripten ignores `fdatasync`. So a file is flushed before another is
 * changed, which keeps SQLite's order, and before the page is told anything.
 */
export function flush() {
  const file = unflushed;
  unflushed = null;
  file?.flush();
}

/** @param {any} file */
function toChange(file) {
  if (file !== unflushed) flush();
  unflushed = file;
  return file;
}

/**
 * Waits while another worker has them. Null if this browser has no such storage, or refuses it.
 * @param {() => void} onLongWait
 * @returns {Promise<Map<string, any> | null>} each file's handle, by its name
 */
export async function openFiles(onLongWait) {
  const root = await navigator.storage?.getDirectory?.().catch(() => null);
  if (!root || !("createSyncAccessHandle" in FileSystemFileHandle.prototype)) return null;
  try {
    const [folder, files] = [await root.getDirectoryHandle(HOME, { create: true }), new Map()];
    for (const name of KEPT) {
      files.set(name, await whenFree(await folder.getFileHandle(name, { create: true }), onLongWait));
    }
    return files;
  } catch (error) {
    if (REFUSED.includes(/** @type {Error} */ (error).name)) return null;
    throw error;
  }
}

/**
 * @param {any} file
 * @param {() => void} onLongWait
 */
async function whenFree(file, onLongWait) {
  for (let waited = 0; ; waited += RETRY) {
    try {
      return await file.createSyncAccessHandle();
    } catch (error) {
      if (!HELD.includes(/** @type {Error} */ (error).name)) throw error;
      if (waited === LONG_WAIT) onLongWait();
      await new Promise((resolve) => setTimeout(resolve, RETRY));
    }
  }
}

/**
 * Makes the home. A handle cannot be opened without waiting, so all stay open, and an empty file counts as deleted.
 * @param {any} python
 * @param {Map<string, any>} files
 */
export function mountHome(python, files) {
  const { FS } = python;
  const home = FS.mkdir(HOME);
  const inMemory = home.node_ops;
  home.node_ops = {
    ...inMemory,
    mknod(/** @type {any} */ parent, /** @type {string} */ name, /** @type {any[]} */ ...rest) {
      const node = inMemory.mknod(parent, name, ...rest);
      return files.has(name) ? Object.assign(node, operations(python, node, files.get(name))) : node;
    },
    unlink(/** @type {any} */ parent, /** @type {string} */ name) {
      const node = parent.contents[name];
      node.node_ops.setattr(node, { size: 0 });
      inMemory.unlink(parent, name);
    },
  };
  for (const [name, file] of files) if (file.getSize()) FS.create(`${HOME}/${name}`).usedBytes = file.getSize();
}

/**
 * @param {any} python
 * @param {any} node of Emscripten's file system, whose `usedBytes` is its size
 * @param {any} file
 */
function operations({ FS, ERRNO_CODES }, node, file) {
  /** @param {() => number} action */
  const attempt = (action) => {
    try {
      return action();
    } catch (error) {
      const isFull = /** @type {Error} */ (error).name === "QuotaExceededError";
      throw new FS.ErrnoError(isFull ? ERRNO_CODES.ENOSPC : ERRNO_CODES.EIO);
    }
  };
  /** @typedef {(stream: any, heap: Int8Array, offset: number, length: number, at: number) => number} Transfer */
  /** @type {Transfer} */
  const read = (_stream, heap, offset, length, at) =>
    attempt(() => file.read(heap.subarray(offset, offset + length), { at }));
  /** @type {Transfer} */
  const write = (_stream, heap, offset, length, at) => {
    const written = attempt(() => toChange(file).write(heap.subarray(offset, offset + length), { at }));
    if (written !== length) throw new FS.ErrnoError(ERRNO_CODES.ENOSPC);
    node.usedBytes = Math.max(node.usedBytes, at + length);
    return length;
  };
  const setattr = (/** @type {any} */ _node, /** @type {{size?: number}} */ { size }) => {
    if (size === undefined) return;
    attempt(() => toChange(file).truncate(size));
    node.usedBytes = size;
  };
  return {
    node_ops: { ...node.node_ops, setattr },
    stream_ops: { llseek: node.stream_ops.llseek, read, write },
  };
}

/**
 * Those that hold anything.
 * @param {Map<string, any>} files
 */
export function copiesOf(files) {
  const filled = [...files].filter(([, file]) => file.getSize());
  return filled.map(([name, file]) => {
    const data = new Uint8Array(file.getSize());
    file.read(data, { at: 0 });
    return new File([data], name);
  });
}

/**
 * The log goes first: left alone, it would be replayed onto the next database.
 * @param {Map<string, any>} files
 */
export function erase(files) {
  for (const name of [...LOGS, DATABASE]) if (files.has(name)) toChange(files.get(name)).truncate(0);
  flush();
}
