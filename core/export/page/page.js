"use strict";
// Text from models and specs reaches the page only through textContent and fillText.

const byId = id => document.getElementById(id);
const plan = JSON.parse(byId("data").textContent);
const { devices, strings } = plan;
const ops = plan.ops.map(
  ([subgraph, index, kind, name, device, precision, partition, cost, shape, bytes, sqnr, note, feeders, ...on], place) => ({
    place, subgraph, name, device, partition, cost, bytes, sqnr, feeders,
    label: subgraph ? `${subgraph}/${index}` : `${index}`,
    kind: strings[kind], precision: strings[precision], shape: strings[shape], note: strings[note],
    on: devices.map((_, each) => ({ cost: on[2 * each] ?? null, why: strings[on[2 * each + 1]] ?? "" })),
  }));
const IDENTICAL_DB = 200;

const time = us => (us < 10000 ? `${us.toFixed(1)} \u00b5s` : `${(us / 1000).toFixed(2)} ms`);
const size = bytes =>
  bytes < 1024 ? `${bytes} B` : bytes < 2 ** 20 ? `${(bytes / 1024).toFixed(1)} KiB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
const noise = db => (db === null ? "" : db >= IDENTICAL_DB ? "exact" : `${db.toFixed(1)} dB`);
const theme = name => getComputedStyle(document.body).getPropertyValue(`--${name}`);
const largest = numbers => numbers.reduce((a, b) => Math.max(a, b), 0);

function add(parent, tag, text = "", className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

function addChip(parent, device) {
  add(parent, "span", devices[device].name, "chip").style.background = devices[device].colour;
}

function describe(op) {
  return [
    `${op.label} ${op.kind} ${op.shape}`, op.name,
    [devices[op.device].name, op.precision, time(op.cost), op.bytes && size(op.bytes), noise(op.sqnr)].filter(Boolean).join(", "),
    op.note, ...op.on.map((there, device) => there.why && `${devices[device].name}: ${there.why}`),
  ].filter(Boolean).join("\n");
}

// Clears a canvas, and gives a pen whose boxes answer the pointer.
function penFor(canvas, height) {
  const width = canvas.clientWidth;
  canvas.style.height = `${height}px`;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const context = canvas.getContext("2d");
  context.scale(devicePixelRatio, devicePixelRatio);
  context.textBaseline = "middle";
  const boxes = [];
  const boxAt = ({ offsetX: x, offsetY: y }) =>
    boxes.findLast(box => x >= box.x - 1 && x <= box.x + box.w + 1 && y >= box.y - 2 && y <= box.y + box.h + 2);
  const tip = byId("tip");
  canvas.onmouseleave = () => (tip.hidden = true);
  canvas.onclick = event => boxAt(event)?.op && showInTable(boxAt(event).op);
  canvas.onmousemove = event => {
    const box = boxAt(event);
    tip.hidden = !box;
    canvas.style.cursor = box?.op ? "pointer" : "";
    if (!box) return;
    tip.textContent = box.op ? describe(box.op) : box.text;
    tip.style.left = `${Math.max(Math.min(event.clientX + 14, innerWidth - tip.offsetWidth - 20), 0)}px`;
    tip.style.top = `${Math.max(Math.min(event.clientY + 14, innerHeight - tip.offsetHeight - 4), 0)}px`;
  };
  return {
    context, width,
    box(x, y, w, h, colour, about) {
      context.fillStyle = colour;
      context.fillRect(x, y, w, h);
      if (about) boxes.push({ x, y, w, h, ...about });
    },
    text(text, x, y, { colour = theme("quiet"), align = "left", font = "12px", room } = {}) {
      Object.assign(context, { fillStyle: colour, textAlign: align, font: `${font} system-ui, sans-serif` });
      context.fillText(text, x, y, room);
    },
  };
}

function showFacts() {
  document.title = document.querySelector("h1").textContent = plan.title;
  for (const [name, text] of plan.facts.filter(([name]) => name !== "Baselines")) {
    add(byId("facts"), "dt", name);
    add(byId("facts"), "dd", text);
  }
  const bars = [["this plan", plan.cost], ...plan.baselines];
  const longest = largest(bars.map(([, cost]) => cost)) || 1;
  bars.forEach(([name, cost], index) => {
    add(byId("baselines"), "span", name);
    add(byId("baselines"), "div", "", index ? "bar" : "bar own").style.width = `${(100 * cost) / longest}%`;
    add(byId("baselines"), "span", time(cost) + (index && plan.cost ? ` (${(cost / plan.cost).toFixed(2)}\u00d7)` : ""));
  });
  devices.forEach((_, device) => addChip(byId("legend"), device));
  add(byId("legend"), "span", "\u25c6 a move between devices", "move");
}

function drawTimeline() {
  const lanes = devices.map((_, device) => device).filter(device => plan.partitions.some(each => each[1] === device));
  const LANE = 24, top = plan.subgraphs.length > 1 ? 18 : 0, bottom = top + LANE * (lanes.length + (plan.moves ? 1 : 0));
  const pen = penFor(byId("timeline"), bottom + 20);
  const left = 16 + 8 * largest([5, ...devices.map(device => device.name.length)]);
  const scale = (pen.width - left) / (plan.cost || 1);
  [...lanes.map(device => devices[device].name), ...(plan.moves ? ["moves"] : [])].forEach((name, lane) => {
    pen.text(name, 0, top + LANE * lane + 10);
    pen.box(left, top + LANE * lane, pen.width - left, LANE - 4, theme("shade"));
  });
  const move = theme("move");
  let now = 0, labelEnd = 0;
  const span = (lane, cost, colour, text) => {
    if (cost > 0) pen.box(left + now * scale, top + LANE * lane, Math.max(cost * scale, 0.5), LANE - 4, colour, { text: `${text}: ${time(cost)}` });
    now += cost;
  };
  plan.partitions.forEach(([subgraph, device, cost, moves], index) => {
    const x = left + now * scale;
    if (top && plan.partitions[index - 1]?.[0] !== subgraph && x >= labelEnd) {
      pen.box(x, 0, 1, bottom, theme("quiet"));
      pen.text(plan.subgraphs[subgraph], x + 4, 8);
      labelEnd = x + 12 + pen.context.measureText(plan.subgraphs[subgraph]).width;
    }
    span(lanes.length, moves, move, `To ${devices[device].name}`);
    span(lanes.indexOf(device), cost, devices[device].colour, `Partition ${index} on ${devices[device].name}`);
  });
  if (plan.moves) span(lanes.length, plan.cost - now, move, "Outputs to the host, and fp16 conversions");
  for (const share of [0, 0.25, 0.5, 0.75, 1])
    pen.text(time(share * plan.cost), left + share * (pen.width - left), bottom + 8, { align: share ? (share < 1 ? "center" : "right") : "left" });
}

// Each op gets a column after those of its feeders, and a lane near that of the first.
function layOut(nodes, columnsPerLine, mostLanes) {
  const spots = new Map(), taken = [], readers = new Map();
  for (const op of nodes) for (const feeder of op.feeders) readers.set(feeder, readers.get(feeder) ?? op);
  const put = (op, column, wanted) => {
    while ((taken[column] ??= new Set()).size >= mostLanes) ++column;
    let lane = wanted;
    while (taken[column].has(lane)) lane = (lane + 1) % mostLanes;
    taken[column].add(lane);
    spots.set(op.place, { op, column, lane });
  };
  // An op that only prepares a constant waits for its reader.
  const waits = op => !op.feeders.length && op.bytes && readers.get(op.place)?.feeders[0] !== op.place && readers.has(op.place);
  for (const op of nodes.filter(each => !waits(each))) {
    const before = op.feeders.map(feeder => spots.get(feeder)).filter(Boolean);
    const lane = before.reduce((least, spot) => Math.min(least, spot.lane), before.length ? mostLanes - 1 : 0);
    put(op, largest(before.map(spot => spot.column + 1)), lane);
  }
  for (const op of nodes.filter(waits)) put(op, Math.max(spots.get(readers.get(op.place).place).column - 1, 0), 0);
  const lanes = [];
  for (const spot of spots.values()) {
    spot.line = Math.floor(spot.column / columnsPerLine);
    lanes[spot.line] = Math.max(lanes[spot.line] ?? 0, spot.lane + 1);
  }
  return { spots, lanes: Array.from(lanes, count => count ?? 1) };
}

function drawEdge(pen, from, to, box, colours) {
  const { context } = pen, isMove = from.op.device !== to.op.device;
  const [x0, y0, x1, y1] = [from.x + box.w, from.y + box.h / 2, to.x, to.y + box.h / 2];
  context.beginPath();
  context.moveTo(x0, y0);
  if (from.line !== to.line) {
    // It leaves one line and enters another, as a hyphenated word does.
    context.lineTo(x0 + box.gap * 0.7, y0 + (from.column % box.columns === box.columns - 1 ? 0 : box.h / 2));
    context.moveTo(x1 - box.gap * 0.7, y1 - (to.column % box.columns ? box.h / 2 : 0));
    context.lineTo(x1, y1);
  } else if (to.column - from.column > 1) {
    const below = Math.max(y0, y1) + box.h / 2 + box.gap / 4;
    context.lineTo(x0 + box.gap / 2, below);
    context.lineTo(x1 - box.gap / 2, below);
    context.lineTo(x1, y1);
  } else {
    context.lineTo(x1, y1);
  }
  Object.assign(context, { strokeStyle: isMove ? colours.move : colours.edge, lineWidth: isMove ? 2 : 1 });
  context.stroke();
  if (isMove) pen.text("\u25c6", x1 - box.gap / 2, y1, { colour: colours.move, align: "center", font: `${Math.min(box.gap + 3, 15)}px` });
}

function drawGraph() {
  const scroller = byId("graph-scroll"), isCompact = byId("compact").checked, EDGE = 14;
  const box = isCompact ? { w: 9, h: 9, gap: 6 } : { w: 118, h: 36, gap: 20 };
  box.columns = Math.max(Math.floor((scroller.clientWidth - 2 * EDGE + box.gap) / (box.w + box.gap)), 1);
  const { spots, lanes } = layOut(ops.filter(op => op.subgraph === +byId("subgraph").value), box.columns, isCompact ? 12 : 6);
  const pitch = box.h + box.gap / 2, tops = [EDGE];
  for (const count of lanes) tops.push(tops.at(-1) + count * pitch + box.gap * 0.7);
  byId("graph-extent").style.height = `${tops.at(-1)}px`;
  (scroller.onscroll = () => {
    const height = Math.min(tops.at(-1), 520), pen = penFor(byId("graph"), height);
    const colours = { move: theme("move"), edge: theme("quiet") };
    for (const spot of spots.values()) {
      spot.x = EDGE + (spot.column % box.columns) * (box.w + box.gap);
      spot.y = tops[spot.line] + spot.lane * pitch - scroller.scrollTop;
    }
    const isNear = spot => spot.y > -300 && spot.y < height + 300;
    for (const to of spots.values())
      for (const from of to.op.feeders.map(feeder => spots.get(feeder)))
        if (isNear(from) || isNear(to)) drawEdge(pen, from, to, box, colours);
    for (const { op, x, y } of [...spots.values()].filter(isNear)) {
      pen.box(x, y, box.w, box.h, devices[op.device].colour, { op });
      if (isCompact) continue;
      const style = { colour: "#fff", align: "center", room: box.w - 8 };
      pen.text(op.kind, x + box.w / 2, y + 12, { ...style, font: "600 11px" });
      pen.text(`${op.precision}  ${time(op.cost)}`, x + box.w / 2, y + 26, { ...style, font: "11px" });
    }
  })();
}

function drawLayers(id, shown, valueOf, format, otherwise) {
  const HEIGHT = 130, LEFT = 66, pen = penFor(byId(id), shown.length ? HEIGHT + 28 : 24);
  if (!shown.length) return pen.text(otherwise, 0, 12, { font: "14px" });
  const top = largest(shown.map(valueOf)) || 1, step = Math.min((pen.width - LEFT) / shown.length, 48);
  for (const share of [0, 0.5, 1]) {
    pen.box(LEFT, 8 + HEIGHT * (1 - share), pen.width - LEFT, 1, theme("rule"));
    pen.text(format(Math.round(top * share)), LEFT - 6, 8 + HEIGHT * (1 - share), { align: "right" });
  }
  shown.forEach((op, index) => {
    const height = Math.max((HEIGHT * valueOf(op)) / top, 1), x = LEFT + index * step;
    pen.box(x, 8 + HEIGHT - height, step > 4 ? step - 2 : Math.max(step, 0.5), height, devices[op.device].colour, { op });
    if (index % Math.ceil(56 / step) === 0 && x < pen.width - 40) pen.text(`op ${op.label}`, x, HEIGHT + 20);
  });
}

const columns = [
  { title: "Op", key: op => op.place, text: op => op.label, className: "number" },
  { title: "Kind", key: op => op.kind, note: op => op.note, className: "device" },
  { title: "Name", key: op => op.name, className: "name" },
  { title: "Device", key: op => devices[op.device].name, fill: (cell, op) => addChip(cell, op.device) },
  { title: "Precision", key: op => op.precision },
  { title: "Weights", key: op => op.bytes, text: op => (op.bytes ? size(op.bytes) : ""), className: "number" },
  ...(ops.some(op => op.sqnr !== null) ? [{ title: "SQNR", key: op => op.sqnr, text: op => noise(op.sqnr), className: "number" }] : []),
  { title: "Time", key: op => op.cost, text: op => time(op.cost), className: "number chosen" },
  ...devices.map(({ name }, device) => ({
    title: `On ${name}`, key: op => op.on[device].cost, className: "device",
    note: op => op.on[device].why?.replace(/^would cost (.*) us more$/, (_, us) => `plan +${time(Number(us))}`),
    text: op => (op.device === device ? "chosen" : op.on[device].cost === null ? "" : time(op.on[device].cost)),
  })),
];
const view = { column: columns[0], direction: 1, limit: 100 };

// Every word must occur. "#12" is the op with that index.
// Each plan is a square: small if estimated, larger if run, and largest if written.
function drawCurve(id, valueOf, format) {
  const HEIGHT = 130, LEFT = 66, RIGHT = 30;
  const points = plan.curve.map(([cost, bytes, db, measured, chosen]) => ({ cost, bytes, db, measured, chosen }));
  const pen = penFor(byId(id), HEIGHT + 34);
  const finite = points.map(point => point.db).filter(db => Math.abs(db) < IDENTICAL_DB);
  const low = Math.min(...finite, 0), high = Math.max(...finite, 20) + 5, top = largest(points.map(valueOf)) || 1;
  const across = db => LEFT + ((Math.min(Math.max(db, low), high) - low) / (high - low)) * (pen.width - LEFT - RIGHT);
  for (const share of [0, 0.5, 1]) {
    pen.box(LEFT, 8 + HEIGHT * (1 - share), pen.width - LEFT, 1, theme("rule"));
    pen.text(format(Math.round(top * share)), LEFT - 6, 8 + HEIGHT * (1 - share), { align: "right" });
    pen.text(noise(low + share * (high - low)), across(low + share * (high - low)), HEIGHT + 24, { align: "center" });
  }
  for (const point of points.toSorted((a, b) => a.measured - b.measured)) {
    const side = point.chosen ? 12 : point.measured ? 7 : 4;
    const text = `${noise(point.db)} ${point.measured ? "measured" : "estimated"}, ${time(point.cost)} predicted, ${size(point.bytes)}`;
    pen.box(across(point.db) - side / 2, 8 + HEIGHT * (1 - valueOf(point) / top) - side / 2, side, side,
      point.measured ? devices[0].colour : theme("quiet"), { text: point.chosen ? `The written plan: ${text}` : text });
  }
}

function matching() {
  const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const textOf = op =>
    (op.text ??= [op.kind, op.name, devices[op.device].name, op.precision, op.note, ...op.on.map(there => there.why)].join("\n").toLowerCase());
  return ops.filter(op => words.every(word => word === `#${op.label}` || textOf(op).includes(word)));
}

function fillTable() {
  const { key } = view.column, body = document.querySelector("#ops tbody");
  const order = (a, b) => (a === null) - (b === null) || view.direction * (a < b ? -1 : a > b ? 1 : 0);
  const found = matching().sort((a, b) => order(key(a), key(b)));
  body.replaceChildren();
  for (const op of found.slice(0, view.limit)) {
    const row = add(body, "tr");
    for (const column of columns) {
      const cell = add(row, "td", column.fill ? "" : (column.text ?? column.key)(op), column.className);
      if (column.className === "name") cell.title = op.name;
      column.fill?.(cell, op);
      if (column.note?.(op)) add(cell, "small", column.note(op));
    }
  }
  for (const column of columns)
    column.cell.ariaSort = column !== view.column ? "none" : view.direction > 0 ? "ascending" : "descending";
  byId("count").textContent = `${found.length.toLocaleString("en")} of ${ops.length.toLocaleString("en")} ops`;
  byId("more").hidden = found.length <= view.limit;
}

function showInTable(op) {
  byId("search").value = `#${op.label}`;
  fillTable();
  byId("ops").scrollIntoView({ block: "nearest" });
}

function draw() {
  drawTimeline();
  drawGraph();
  byId("curves").style.display = plan.curve.length > 1 ? "" : "none";
  if (plan.curve.length > 1) {
    drawCurve("speed-curve", point => point.cost, time);
    drawCurve("size-curve", point => point.bytes, size);
  }
  const noisy = ops.filter(op => op.sqnr !== null && op.sqnr < IDENTICAL_DB);
  const measured = ops.some(op => op.sqnr !== null);
  drawLayers("noise", noisy, op => op.sqnr, noise, measured ? "Every layer is exact." : "Not measured: it needs --calibration, --eval or --verify.");
  drawLayers("size", ops.filter(op => op.bytes > 32), op => op.bytes, size, "The model has no weights.");
}

for (const column of columns) {
  column.cell = add(document.querySelector("#ops thead tr"), "th", "", column.className?.split(" ")[0]);
  add(column.cell, "button", column.title).onclick = () => {
    Object.assign(view, { direction: view.column === column ? -view.direction : 1, column });
    fillTable();
  };
}
const counts = plan.subgraphs.map(() => 0);
for (const op of ops) ++counts[op.subgraph];
plan.subgraphs.forEach((name, index) => (add(byId("subgraph"), "option", `${name} (${counts[index]} ops)`).value = index));
byId("subgraph-choice").hidden = plan.subgraphs.length < 2;
byId("compact").checked = counts[0] > 400;
byId("subgraph").onchange = byId("compact").onchange = drawGraph;
byId("search").oninput = fillTable;
byId("more").onclick = () => {
  view.limit *= 4;
  fillTable();
};
onresize = matchMedia("(prefers-color-scheme: dark)").onchange = draw;
showFacts();
fillTable();
draw();
