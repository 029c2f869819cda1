// Finds the messages that the page's source asks for, and the arguments that it gives them.

import { readdirSync, readFileSync } from "node:fs";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";

const CONFIG = fileURLToPath(new URL("../tsconfig.json", import.meta.url));
const WASM = new URL("../../crates/exchequer-wasm/src/", import.meta.url);
const CALLS = ["t", "bootMessage"];

function callsIn(node) {
  const isOurs = node.kind === SyntaxKind.CallExpression && CALLS.includes(node.expression.text);
  const calls = isOurs ? [node] : [];
  node.forEachChild((child) => void calls.push(...callsIn(child)));
  return calls;
}

/** An id is read from its type, so that one which is put together stands for all that it can be. */
function usesInFile(program, name) {
  const { checker } = program.getProject();
  const file = program.getSourceFile(name);
  return callsIn(file).flatMap((call) => {
    const [id, given] = call.arguments.map((node) => checker.getTypeAtLocation(node));
    const names = given ? checker.getPropertiesOfType(given).map(({ name }) => name) : [];
    const { line } = file.getLineAndCharacterOfPosition(call.getStart());
    const place = `${relative(CONFIG, name).replace("../", "")}:${line + 1}`;
    const ids = id.isUnionType() ? id.getTypes() : [id];
    return ids.map((one) => ({ id: one.value ?? checker.typeToString(one), names, place }));
  });
}

function usesInScripts() {
  const api = new API();
  try {
    const { fileNames, options } = api.parseConfigFile(CONFIG);
    const program = api.createProgram(fileNames, options);
    return fileNames.flatMap((name) => usesInFile(program, name));
  } finally {
    api.close();
  }
}

/** A call of `page_message` has its variables written in it. */
function usesInRust() {
  const files = readdirSync(WASM, { recursive: true }).filter((name) => name.endsWith(".rs"));
  return files.flatMap((place) => {
    const text = readFileSync(new URL(place, WASM), "utf8");
    return [...text.matchAll(/page_message\(\s*"([\w-]+)",\s*\[([^\]]*)\]/g)].map(
      ([, id, list]) => {
        const names = [...list.matchAll(/\("(\w+)",/g)].map(([, name]) => name);
        return { id, names, place };
      },
    );
  });
}

/** Each use's `id`, the `names` of its arguments, and its `place`. */
export function uses() {
  return [...usesInScripts(), ...usesInRust()];
}
