// The voting page. teamwork/ballot_html.py supplies its data, and formats/tools/ballot.py reads its file.

const { document } = globalThis;
const byId = (id) => document.getElementById(id);
const ballot = JSON.parse(byId("ballot").textContent);
const SCREENS = ["welcome", "guide", "vote", "save"];
const COLOURS = 6;
const DOUBLE_TAP = 350; // milliseconds

let language = chooseLanguage();
let screen = "welcome";
let tweets = []; // in the voter's order
let progress; // what the browser keeps: see `newProgress`
let active; // the question on show
let spanLabel = ""; // that the next word gets
let shownAt = 0; // when the tweet came into view, or its time was last counted
let waited = 0; // milliseconds on the tweet that no answer has been charged with yet
let movedAt = -Infinity; // when another question or tweet took the place of the last
let unsaved = false; // there are answers that no file has

// Storage

function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`odio-ballot/${key}`));
  } catch {
    return null;
  }
}

function remember(key, value) {
  try {
    localStorage.setItem(`odio-ballot/${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

const tidyName = (name) => name.normalize("NFC").trim().replace(/\s+/g, " ");
const personKey = (name) => tidyName(name).toLowerCase();
const progressKey = (name) => `${ballot.id}/voter/${personKey(name)}`;
// The rest of a key tells the version of the text.
const tweetName = (key) => key.split("-")[0];

function newProgress(voter) {
  return { voter, begun: Date.now(), changed: 0, place: 0, readGuide: false, answers: {} };
}

function keep() {
  byId("no-storage").hidden = remember(progressKey(progress.voter), progress);
}

// Answers

const tweet = () => tweets[progress.place];

function answersOn({ key }) {
  return progress.answers[tweetName(key)] ??
    { tweet: key, seconds: 0, skipped: false, given: {}, details: {} };
}

// A question may have any key, such as "constructor".
function own(object, key) {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

const answerTo = (question) => own(answersOn(tweet()).given, question.key);

function asked(given) {
  const found = [];
  for (const question of ballot.questions) {
    const [parent, label] = question.when ?? [];
    const isMet = found.some(({ key }) => key === parent) && [own(given, parent)].flat().includes(label);
    if (!question.when || isMet) found.push(question);
  }
  return found;
}

const unanswered = ({ given }) => asked(given).find(({ key }) => !Object.hasOwn(given, key));
const isLeft = (each) => !answersOn(each).skipped && Boolean(unanswered(answersOn(each)));

function countTime() {
  const now = performance.now();
  if (shownAt) waited += now - shownAt;
  shownAt = screen === "vote" && !document.hidden ? now : 0;
}

function change(fields) {
  countTime();
  const answers = { ...answersOn(tweet()), ...fields };
  const applying = asked(answers.given).map(({ key }) => key);
  const kept = (object) =>
    Object.fromEntries(
      Object.entries(object).filter(([key, v]) => applying.includes(key) && v !== undefined),
    );
  answers.given = kept(answers.given);
  answers.details = kept(answers.details);
  answers.seconds = Math.round(answers.seconds * 1000 + waited) / 1000;
  waited = 0;
  progress.answers[tweetName(answers.tweet)] = answers;
  // It tells which of two files is the later, so it must grow even if the clock is put back.
  progress.changed = Math.max(Date.now(), progress.changed + 1);
  unsaved = true;
  keep();
}

function answer(value, detail) {
  const { given, details } = answersOn(tweet());
  change({
    skipped: false,
    given: { ...given, [active.key]: value },
    details: { ...details, [active.key]: detail },
  });
}

function choose(label) {
  const before = answerTo(active);
  if (active.kind === "spans") {
    spanLabel = label.key;
  } else if (active.kind === "multiple") {
    const ticked = active.labels.map(({ key }) => key)
      .filter((key) => (before ?? []).includes(key) !== (key === label.key));
    // Ticking nothing is an answer only once the voter says so.
    answer(ticked.length ? ticked : undefined);
  } else {
    answer(label.key, before === label.key ? own(answersOn(tweet()).details, active.key) : undefined);
    if (!label.freeText) return nextQuestion();
  }
  draw();
  byId("detail")?.focus();
  if (label.freeText) byId("done").scrollIntoView({ block: "nearest" });
}

function confirmAnswer() {
  if (active.kind !== "one") answer(answerTo(active) ?? []);
  if (answerTo(active) !== undefined) nextQuestion();
}

// For each word, the label that it is marked with, or null.
function wordLabels() {
  const spans = answerTo(active) ?? [];
  return tweet().words.map(([start, end]) =>
    spans.find((span) => span[0] < end && span[1] > start)?.[2] ?? null
  );
}

function markWord(at) {
  const labels = wordLabels();
  const spans = [];
  labels[at] = labels[at] === spanLabel ? null : spanLabel;
  tweet().words.forEach(([start, end], word) => {
    if (labels[word] === null) return;
    if (labels[word] === labels[word - 1]) spans.at(-1)[1] = end;
    else spans.push([start, end, labels[word]]);
  });
  answer(spans.length ? spans : undefined);
  draw();
}

// Moving about

function begin(voter, loaded) {
  progress = loaded ?? recall(progressKey(voter)) ?? newProgress(voter);
  const seed = personKey(voter);
  tweets = ballot.tweets.map((each) => [hash(seed + tweetName(each.key)), each])
    .sort((a, b) => a[0] - b[0]).map(([, each]) => each);
  // Spans count in the text that they were marked in, which a page written later may have mended.
  for (const each of tweets.filter((each) => each.words && answersOn(each).tweet !== each.key)) {
    delete progress.answers[tweetName(each.key)];
  }
  remember(`${ballot.id}/name`, voter);
  goTo(loaded ? tweets.findIndex(isLeft) : progress.place);
  if (!progress.readGuide) show("guide");
}

// FNV-1a, then mixed, so that names that are alike give orders that are not.
function hash(text) {
  let value = 0x811c9dc5;
  for (const character of text) value = Math.imul(value ^ character.codePointAt(0), 0x01000193);
  return Math.imul(value ^ (value >>> 16), 0x85ebca6b) >>> 0;
}

function show(name) {
  screen = name;
  countTime();
  byId("outcome").hidden = true;
  draw();
  document.activeElement?.blur();
  globalThis.scrollTo(0, 0);
}

// Any place past the ends is the screen for saving.
function goTo(place) {
  progress.place = tweets[place] ? place : tweets.length;
  keep();
  shownAt = waited = 0;
  if (tweet()) activate(unanswered(answersOn(tweet())) ?? ballot.questions[0]);
  show(tweet() ? "vote" : "save");
}

function activate(question) {
  movedAt = performance.now();
  active = question;
  spanLabel = question.labels[0]?.key ?? "";
}

function openQuestion(question) {
  if (!question) return;
  activate(question);
  draw();
  document.querySelector(".question").scrollIntoView({ block: "nearest" });
}

function questionBeside(step) {
  const questions = asked(answersOn(tweet()).given);
  return questions[questions.indexOf(active) + step];
}

function nextQuestion() {
  const next = questionBeside(1) ?? unanswered(answersOn(tweet()));
  if (next) openQuestion(next);
  else goTo(progress.place + 1);
}

function goBack() {
  if (progress.place > 0) goTo(progress.place - 1);
}

function skip() {
  if (isLeft(tweet())) change({ skipped: true });
  goTo(progress.place + 1);
}

function clear() {
  change({ skipped: false, given: {}, details: {} });
  openQuestion(ballot.questions[0]);
}

function closeGuide() {
  progress.readGuide = true;
  keep();
  show(tweet() ? "vote" : "save");
}

// The answer file

function answerFile(ending, type) {
  const { voter, begun, changed } = progress;
  const questions = ballot.questions.map((
    { key, kind, labels },
  ) => [key, { kind, labels: labels.map((l) => l.key) }]);
  const content = {
    odio_ballot: ballot.version,
    voter,
    id: ballot.id,
    project: ballot.project,
    round: ballot.round,
    begun,
    changed,
    questions: Object.fromEntries(questions),
    answers: Object.values(progress.answers).filter((each) => each.skipped || Object.keys(each.given).length),
  };
  const name = `${ballot.title}-${voter}`.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-");
  return new File([JSON.stringify(content)], `${name}.${ending}`, { type });
}

// Browsers share only a few types of file, and JSON is not among them.
const toShare = () => ({ files: [answerFile("txt", "text/plain")] });

function download() {
  const file = answerFile("json", "application/json");
  element("a", { href: URL.createObjectURL(file), download: file.name }).click();
  unsaved = false;
  tell("outcome", say("downloaded", { name: file.name }));
}

async function share() {
  try {
    await navigator.share(toShare());
    unsaved = false;
  } catch (error) {
    if (error.name !== "AbortError") tell("outcome", say("notShared"));
  }
}

async function load(file) {
  const saved = await file.text().then(JSON.parse).catch(() => null);
  const isSound = (each) => typeof each?.tweet === "string" && each.given && each.details;
  const fits = saved?.id === ballot.id && typeof saved.voter === "string" && Array.isArray(saved.answers) &&
    saved.answers.every(isSound) && personKey(saved.voter) === personKey(ballot.voter || saved.voter);
  if (!fits) return tell("load-fault", say("wrongFile"));
  const { voter, begun, changed } = saved;
  const answers = Object.fromEntries(saved.answers.map((each) => [tweetName(each.tweet), each]));
  const loaded = { ...newProgress(voter), begun, changed, readGuide: true, answers };
  const here = recall(progressKey(voter));
  if (here?.changed && here.begun !== begun) return begin(voter, joined(here, loaded));
  if (here?.changed > changed) return tell("load-fault", say("olderFile"));
  begin(voter, loaded);
}

// Of work that was begun twice, neither has withdrawn what only the other has.
function joined(...both) {
  const [older, newer] = both.sort((a, b) => a.changed - b.changed);
  const answered = Object.entries(older.answers).filter(([name]) =>
    !Object.keys(newer.answers[name]?.given ?? {}).length
  );
  const answers = { ...newer.answers, ...Object.fromEntries(answered) };
  return { ...older, changed: newer.changed + 1, readGuide: true, answers };
}

// Drawing. All that comes from the project goes in as text, but for the guide, which Odio has made safe.

function chooseLanguage() {
  const spoken = navigator.languages.map((each) => each.split("-")[0]);
  return [recall("language"), ...spoken, document.documentElement.lang].find((each) =>
    own(ballot.languages, each)
  );
}

function say(name, fields = {}) {
  return ballot.languages[language].words[name].replace(/\{(\w+)\}/g, (_, field) => fields[field]);
}

function titleOf(question, labelKey) {
  const at = question.labels.findIndex(({ key }) => key === labelKey);
  return ballot.languages[language].titles[ballot.questions.indexOf(question)][at + 1];
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

function tell(id, text) {
  Object.assign(byId(id), { textContent: text, hidden: false });
}

function translate() {
  document.documentElement.lang = byId("language").value = language;
  for (const each of document.querySelectorAll("[data-say]")) each.textContent = say(each.dataset.say);
  for (const each of document.querySelectorAll("[data-name]")) each.ariaLabel = say(each.dataset.name);
  byId("guide-text").innerHTML = ballot.languages[language].guide;
  byId("made-for").textContent = ballot.voter && say("madeFor", { name: ballot.voter });
  byId("outcome").hidden = byId("load-fault").hidden = true;
  draw();
}

function draw() {
  const focused = document.activeElement?.id;
  for (const name of SCREENS) byId(name).hidden = name !== screen;
  byId("open-guide").hidden = byId("open-save").hidden = screen === "welcome";
  byId("voter").textContent = progress?.voter ?? "";
  if (screen === "vote") drawVote();
  if (screen === "save") drawSave();
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

function drawVote() {
  const answers = answersOn(tweet());
  byId("place").textContent = say("place", { place: progress.place + 1, total: tweets.length });
  Object.assign(byId("progress"), { max: tweets.length, value: progress.place });
  byId("turns").replaceChildren(
    ...tweet().turns.map(([name, text]) =>
      element("div", { className: "turn" }, element("small", {}, name), element("p", { dir: "auto" }, text))
    ),
  );
  const isMarking = active.kind === "spans";
  Object.assign(byId("text"), { dir: tweet().rtl ? "rtl" : "ltr", className: isMarking ? "marking" : "" });
  byId("text").replaceChildren(...isMarking ? markableText() : [tweet().text]);
  byId("questions").className = byId("text").className;
  byId("questions").replaceChildren(
    ...asked(answers.given).map((each) => each === active ? questionCard() : summary(each)),
  );
  byId("skipped").hidden = !answers.skipped;
  byId("clear").hidden = !Object.keys(answers.given).length;
  byId("back").disabled = progress.place === 0;
  byId("next").hidden = isLeft(tweet());
  byId("skip").hidden = !isLeft(tweet());
}

// Odio counts code points, where a JavaScript string counts most emoji as two.
const characters = () => Array.from(tweet().text);
const colour = (key) =>
  `colour-${Math.max(active.labels.findIndex((each) => each.key === key), 0) % COLOURS}`;

function markableText() {
  const [text, labels, { words }] = [characters(), wordLabels(), tweet()];
  const parts = words.flatMap(([start, end], at) => [
    text.slice(words[at - 1]?.[1] ?? 0, start).join(""),
    element("span", {
      id: `word-${at}`,
      className: `word ${colour(labels[at])}`,
      role: "checkbox",
      ariaChecked: labels[at] !== null,
      title: labels[at] ? titleOf(active, labels[at]) : "",
      tabIndex: -1,
      onclick: () => markWord(at),
    }, text.slice(start, end).join("")),
  ]);
  return [...parts, text.slice(words.at(-1)?.[1] ?? 0).join("")];
}

function questionCard() {
  const { kind, labels, scale } = active;
  const given = answerTo(active);
  const chosen = kind === "spans" ? [spanLabel] : [given].flat();
  const isShort = labels.every(({ key }) => titleOf(active, key).length < 4);
  const buttons = labels.map((label, at) =>
    element(
      "button",
      {
        id: `label-${ballot.questions.indexOf(active)}-${at}`,
        className: colour(label.key),
        ariaPressed: chosen.includes(label.key),
        onclick: () => choose(label),
      },
      element("bdi", {}, titleOf(active, label.key)),
      label.digit && label.digit !== titleOf(active, label.key) &&
        element("kbd", { ariaHidden: true }, label.digit),
    )
  );
  const hint = { multiple: "tickHint", spans: labels.length > 1 ? "labelHint" : "markHint" }[kind];
  const takesText = labels.some(({ key, freeText }) => freeText && key === given);
  const verb = given?.length ? "done" : kind === "spans" ? "noneMarked" : "noneTicked";
  return element(
    "div",
    { className: "question card", role: "group", ariaLabel: titleOf(active) },
    element("h2", { dir: "auto" }, titleOf(active)),
    hint &&
      element(
        "p",
        { className: "hint" },
        say(hint),
        kind === "spans" && element("span", { className: "keys" }, " ", say("markKeys")),
      ),
    labels.length &&
      element(
        "div",
        { className: `choices ${kind} ${scale ? "scale" : ""} ${isShort ? "short" : ""}` },
        ...buttons,
      ),
    takesText && element("input", {
      id: "detail",
      value: own(answersOn(tweet()).details, active.key) ?? "",
      placeholder: say("which"),
      ariaLabel: say("which"),
      maxLength: 200,
      autocomplete: "off",
      dir: "auto",
      oninput: ({ target }) => answer(given, target.value),
    }),
    (hint || takesText) &&
      element(
        "button",
        { id: "done", className: "primary", onclick: confirmAnswer },
        say(verb),
        element("kbd", {}, say("enter")),
      ),
  );
}

function summary(question) {
  const given = answerTo(question);
  const isSpans = question.kind === "spans";
  const parts = isSpans
    ? given?.map(([start, end]) => characters().slice(start, end).join(""))
    : [given ?? []].flat().map((key) => titleOf(question, key));
  const detail = own(answersOn(tweet()).details, question.key);
  const said = given &&
    ([parts.join(", "), detail].filter(Boolean).join(": ") || say(isSpans ? "noneMarked" : "noneTicked"));
  return element(
    "button",
    { className: "summary", onclick: () => openQuestion(question) },
    element("bdi", {}, titleOf(question)),
    element("strong", { dir: "auto" }, said),
  );
}

function drawSave() {
  const left = tweets.filter(isLeft).length;
  const skipped = tweets.filter((each) => answersOn(each).skipped).length;
  for (const [name, count] of Object.entries({ answered: tweets.length - left - skipped, skipped, left })) {
    byId(`count-${name}`).textContent = count;
  }
  byId("finished").hidden = byId("save-back").hidden = left > 0;
  byId("go-on").hidden = left === 0;
  byId("share").hidden = !navigator.canShare?.(toShare());
}

// Keys

function moveAlongWords(step) {
  const words = [...document.querySelectorAll(".word")];
  const at = words.indexOf(document.activeElement);
  words[at < 0 ? 0 : at + (tweet().rtl ? -step : step)]?.focus();
}

function keyAction({ key, code, target }) {
  if (target.matches("input")) {
    return target.id === "detail" && own({ Enter: confirmAnswer, Escape: () => target.blur() }, key);
  }
  if (target.matches("select") || (target.matches("button") && [" ", "Enter"].includes(key))) return null;
  if (screen === "guide") return ["enter", "escape", "g"].includes(key.toLowerCase()) && closeGuide;
  if (screen === "save") return key.toLowerCase() === "b" && !tweet() && goBack;
  if (screen !== "vote") return null;
  // On a French keyboard, the top row gives other signs without Shift.
  const label = active.labels.find(({ digit }) => digit && (digit === key || code === `Digit${digit}`));
  return label ? () => choose(label) : own({
    enter: confirmAnswer,
    b: goBack,
    s: skip,
    g: () => show("guide"),
    arrowup: () => openQuestion(questionBeside(-1)),
    arrowdown: () => openQuestion(questionBeside(1)),
    arrowleft: () => moveAlongWords(-1),
    arrowright: () => moveAlongWords(1),
    " ": target.matches(".word") && (() => target.click()),
  }, key.toLowerCase());
}

document.addEventListener("keydown", (event) => {
  const action = !(event.ctrlKey || event.metaKey || event.altKey || event.isComposing) && keyAction(event);
  if (!action) return;
  event.preventDefault();
  // A key that is held down must not answer tweets unread.
  if (!event.repeat || event.key.startsWith("Arrow")) action();
});

// The start

for (
  const [id, action] of Object.entries({
    "open-guide": () => show("guide"),
    "close-guide": closeGuide,
    "open-save": () => show("save"),
    "go-on": () => tweet() ? show("vote") : goTo(tweets.findIndex(isLeft)),
    "save-back": () => tweet() ? show("vote") : goBack(),
    back: goBack,
    skip,
    next: skip,
    clear,
    download,
    share,
    load: () => byId("file").click(),
  })
) byId(id).addEventListener("click", action);

// The second tap of a double one would answer what has only just appeared.
byId("vote").addEventListener("click", (event) => {
  if (event.detail && performance.now() - movedAt < DOUBLE_TAP) event.stopPropagation();
}, { capture: true });
// After a click, Enter must confirm the answer, and not press the same button again.
document.addEventListener("click", ({ detail }) => {
  if (detail && document.activeElement?.matches("button")) document.activeElement.blur();
});
document.addEventListener("visibilitychange", countTime);
byId("welcome").addEventListener("submit", (event) => {
  event.preventDefault();
  begin(ballot.voter || tidyName(byId("name").value));
});
byId("file").addEventListener("change", async ({ target }) => {
  if (target.files.length) await load(target.files[0]);
  target.value = "";
});
byId("language").addEventListener("change", ({ target }) => {
  remember("language", language = target.value);
  translate();
  target.blur();
});
// Another tab has the same ballot open, and this one must not write over its answers.
globalThis.addEventListener("storage", ({ key, newValue }) => {
  if (!(progress && newValue && key === `odio-ballot/${progressKey(progress.voter)}`)) return;
  progress = { ...JSON.parse(newValue), place: progress.place };
  if (tweet() && !asked(answersOn(tweet()).given).includes(active)) activate(ballot.questions[0]);
  draw();
});
globalThis.addEventListener("beforeunload", (event) => {
  if (unsaved && !byId("no-storage").hidden) event.preventDefault();
});

byId("language").append(
  ...Object.entries(ballot.languages).map(([value, { name }]) => element("option", { value }, name)),
);
byId("no-storage").hidden = remember("works", true);
byId("naming").hidden = byId("name").disabled = Boolean(ballot.voter);
byId("made-for").hidden = !ballot.voter;
byId("name").value = recall(`${ballot.id}/name`) ?? "";
byId("page").hidden = false;
translate();
// A phone's keyboard would cover the warning.
if (!globalThis.matchMedia("(pointer: coarse)").matches) {
  byId(ballot.voter ? "accept" : "name").focus({ preventScroll: true });
}
