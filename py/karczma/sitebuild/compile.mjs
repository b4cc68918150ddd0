// Compiles Python with Pyodide's own interpreter, since bytecode fits only the version that made it.
// Arguments: Pyodide's folder, a zip of sources, the zip of bytecode to write, the optimisation level.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideFolder, sources, output, level] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")).href);
// Columns would be a third of the download, and only underline a part of a line in a traceback.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });

pyodide.FS.writeFile("/sources.zip", readFileSync(sources));
pyodide.runPython(`
import importlib.util, marshal, zipfile
with zipfile.ZipFile("/sources.zip") as sources, zipfile.ZipFile("/bytecode.zip", "w") as bytecode:
    for name in sources.namelist():
        code = compile(sources.read(name), name, "exec", optimize=${Number(level)}, dont_inherit=True)
        bytecode.writestr(name, importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
`);
writeFileSync(output, pyodide.FS.readFile("/bytecode.zip"));
