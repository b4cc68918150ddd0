// iOS 18 accepts WebAssembly GC and then crashes on it. Pyodide does without its two small modules that use it
// if they fail to compile, so there they are made to.

/** By a name that each exports. @param {AllowSharedBufferSource} bytes */
function refuseGc(bytes) {
  if (bytes.byteLength < 2000 && /trampoline_call|Jsv_GetError_import/.test(new TextDecoder().decode(bytes)))
    throw new WebAssembly.CompileError("WebAssembly GC is kept off");
}

export function keepWasmGcOff() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuseGc(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      refuseGc(bytes);
      return new Module(bytes);
    },
  });
}
