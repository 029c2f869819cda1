// The page's Fluent files against each other, and against the source that uses them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "@fluent/syntax";
import { bootMessagesOf, catalogueOf, LANGUAGES, pageFiles } from "../catalogues.js";
import { uses } from "./uses.js";

const USES = uses();

function nodesIn(node) {
  if (typeof node !== "object" || node === null) return [];
  return [node, ...Object.values(node).flatMap(nodesIn)];
}

const ofType = (node, type) => nodesIn(node).filter((one) => one.type === type);
const idOf = (node) => node.id.name;

function messagesOf(language) {
  const messages = ofType(parse([...pageFiles(language).values()].join("\n")), "Message");
  return new Map(messages.map((message) => [idOf(message), message]));
}

/** A message, and those that it refers to, which share its arguments. */
function partsOf(message, messages) {
  const others = ofType(message, "MessageReference").map((reference) => {
    assert.ok(messages.has(idOf(reference)), `${idOf(message)} refers to ${idOf(reference)}`);
    return partsOf(messages.get(idOf(reference)), messages);
  });
  return [message, ...others];
}

const variablesIn = (node) => ofType(node, "VariableReference").map(idOf);

/** The variables that are written out, and not only selected by. */
function shownIn(node) {
  const expressions = ofType(node, "Placeable").map(({ expression }) => expression);
  return expressions.filter(({ type }) => type === "VariableReference").map(idOf);
}

const english = messagesOf("en");

test("English has each message that the source uses, and no other", () => {
  const unknown = USES.filter(({ id }) => !english.has(id)).map((use) => `${use.place}: ${use.id}`);
  assert.deepEqual(unknown, []);
  const referred = ofType([...english.values()], "MessageReference").map(idOf);
  const used = new Set([...USES.map(({ id }) => id), ...referred]);
  assert.deepEqual(
    [...english.keys()].filter((id) => !used.has(id)),
    [],
  );
});

for (const language of LANGUAGES) {
  const messages = messagesOf(language);

  test(`${language}: the download parses, and has no id twice`, () => {
    const { body } = parse(catalogueOf(language));
    assert.deepEqual(
      ofType(body, "Junk").map(({ content }) => content),
      [],
    );
    const ids = ofType(body, "Message").map(idOf);
    assert.deepEqual(
      ids.filter((id, at) => ids.indexOf(id) !== at),
      [],
    );
  });

  test(`${language}: it has English's messages, and the page's first words are plain lines`, () => {
    const referred = ofType([...messages.values()], "MessageReference").map(idOf);
    const lacking = [...english.keys()].filter((id) => !messages.has(id));
    const stray = [...messages.keys()].filter((id) => !english.has(id) && !referred.includes(id));
    assert.deepEqual({ lacking, stray }, { lacking: [], stray: [] });

    const boot = bootMessagesOf(language);
    for (const id of [...english.keys()].filter((id) => id.startsWith("boot-"))) {
      assert.match(boot[id] ?? "", /^([^{}]|\{ \$\w+ \})+$/, id);
    }
  });

  test(`${language}: each argument is one that the source gives, and none is dropped`, () => {
    const faults = USES.filter(({ id }) => messages.has(id) && english.has(id)).flatMap((use) => {
      const variables = variablesIn(partsOf(messages.get(use.id), messages));
      const misnamed = variables.filter((name) => !use.names.includes(name));
      const dropped = shownIn(english.get(use.id)).filter((name) => !variables.includes(name));
      return [...misnamed, ...dropped].map((name) => `${use.place}: ${use.id}: $${name}`);
    });
    assert.deepEqual(faults, []);
  });

  test(`${language}: a plural has a form for each number up to 200`, () => {
    const rules = new Intl.PluralRules(language);
    const forms = new Set(Array.from({ length: 201 }, (_, number) => rules.select(number)));
    const isShort = ({ variants }) => {
      const keys = variants.filter((variant) => !variant.default).map(({ key }) => key.name);
      // The default variant stands for one form.
      return keys.includes("one") && [...forms].filter((form) => !keys.includes(form)).length > 1;
    };
    const short = [...messages.values()].filter((one) =>
      ofType(one, "SelectExpression").some(isShort),
    );
    assert.deepEqual(short.map(idOf), []);
  });
}
