// Runs the wheel under Pyodide, and answers requests with `onuw_rules.playground.desk`.

const here = (file) => new URL(file, import.meta.url).href;

async function fetched(file) {
  const response = await fetch(here(file));
  if (!response.ok) throw new Error(`${file} is missing.`);
  return response.arrayBuffer();
}

async function load() {
  const [python, ...archives] = await Promise.all([
    import(here("pyodide/pyodide.mjs")).then(({ loadPyodide }) => loadPyodide()),
    fetched("onuw_rules.whl"),
    fetched("dependencies.zip"),
  ]);
  archives.forEach((archive) => python.unpackArchive(archive, "zip"));
  const desk = python.pyimport("onuw_rules.playground.desk");
  desk.warm_up();
  postMessage({});
  return desk;
}

// Python's errors end with the line that says what went wrong.
const fail = (error) => postMessage({ trouble: error.message.trim().split("\n").at(-1) });

const loading = load();
loading.catch(fail);
onmessage = ({ data }) =>
  loading.then((desk) => postMessage({ reply: desk.answer(data) })).catch(fail);
