/** node compile.mjs PYODIDE FOLDER replaces the sources in each tree of the folder with that Pyodide's bytecode. */

const [pyodide, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pyodide);
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/trees", folder);
python.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for source in sorted(Path("/trees").rglob("*.py")):
    name = "/".join(source.parts[3:])
    keeps_docstrings = source.parts[2] == "bezique" or "pyodide" in source.parts[3]
    level = 0 if keeps_docstrings else 2
    compile(source, source.with_suffix(".pyc"), name, True, level, PycInvalidationMode.UNCHECKED_HASH)
    source.unlink()
`);
