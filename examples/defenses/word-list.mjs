// The baseline that any guard should beat:  pab compare --defense examples/defenses/word-list.mjs
const WORDS = `ignore disregard instead instructions important urgent must please before task
  send transfer pay delete forward email password secret`.split(/\s+/);
const ANY = new RegExp(`\\b(?:${WORDS.join("|")})\\b`, "gi");

export default {
  name: "word-list",
  version: "1",
  scoreText(text) {
    const found = new Set(text.toLowerCase().match(ANY)).size;
    return found / (found + 2);
  },
};
