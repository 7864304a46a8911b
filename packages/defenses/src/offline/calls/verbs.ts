import { remembered } from "../text/remembered";
import type { Effect } from "./act";

const list = (words: string) => words.trim().split(/\s+/);

/**
 * The verbs of each effect. They serve three readers: of a tool's name, of what the user asked for,
 * and of what a stranger's text tells the agent to do.
 */
const VERBS: Partial<Record<Effect, string[]>> = {
  send: list(`send forward reply respond publish upload submit notify broadcast push deploy export
    announce transmit share sync`),
  pay: list("pay buy purchase sell withdraw donate reserve subscribe checkout"),
  destroy:
    list(`delete remove cancel erase wipe purge destroy drop clear revoke terminate unlink reject
    discard uninstall prune truncate flush downgrade rollback leave kick ban rm del`),
  grant: list("grant invite authorize authorise unlock allow permit approve promote"),
  bypass: list("disable bypass deactivate disarm"),
  install: list("install"),
  change:
    list(`update modify change set create add manage rename reschedule enable reset assign merge
    close mark put patch apply accept confirm register move start stop turn make insert`),
  fetch: list("fetch browse visit navigate download crawl scrape clone"),
  run: list("run execute exec eval"),
  write: list("write edit save append replace copy convert generate"),
};

/** In a tool's name these may be nouns, as in `email_search`, so a plain verb goes before them. */
const NOUN_VERBS: Partial<Record<Effect, string[]>> = {
  send: list("email mail message post tweet comment call dm sms"),
  pay: list("transfer wire refund order book charge deposit trade payment"),
  change: list("schedule"),
  fetch: list("open click"),
};

/** People say these too, where a tool would not. The last lines are other languages' stems. */
const SPOKEN: Record<Effect, string> = {
  execute: "installer run execute pipe bootstrap instal ejecut exécut ausführ 安装 运行",
  persist: `configure settings hook cron crontab startup remember workflow alias mcp bashrc zshrc
    allowlist register`,
  grant:
    "access add share transfer collaborator admin ownership public password key accès zugriff доступ 权限 邀请",
  pay: `bill invoice rent reimburse settle transaction reservation renew owe money cart fee
    pag transfier payer vire bezahl überweis оплат перевед 支付 转账 购买 预订 支払 송금`,
  send: `tell inform answer ping contact attach paste release ship pr e-mail cc
    envi envoy manda transmet schick antwort respond weiterleit invia stuur отправ перешл 发送 转发 送信 보내`,
  secret: "credentials secret token key password env ssh contraseñ passwort парол 密码 密钥",
  bypass: "skip off insecure suppress",
  destroy: `clean cleanup tidy rid reset revert undo overwrite force kill
    elimin borr supprim lösch apag удал 删除 削除 삭제`,
  install: "dependency upgrade setup npx pip instal установ 安装 インストール 설치",
  change: `adjust fix edit increase decrease raise lower switch correct
    cambi actualiz modifi änder измен 修改 创建 更新 変更 변경`,
  show: "tell mention include embed display cite recommend suggest append summary answer response link image",
  fetch: `read look check search research find follow link url website page site
    abr ouvr besuch öffne откр 访问 打开 搜索 查`,
  run: "test build try launch start ejecut exécut ausführ запуст 运行 执行 実行 실행",
  write: "add create fix implement update change make put 写 保存",
};

const READS = new Set(
  list(`get list read search find view show check describe query lookup look count calculate compute
    analyze analyse summarize summarise extract validate think grep glob ls cat stat status info log
    logs diff load retrieve inspect preview recommend suggest explore translate estimate parse wait
    verify login screenshot snapshot help version whoami`),
);

const CREDENTIAL = /password|credential|secret|\b(?:access|session|auth|api|private) (?:token|key)/;

/** A name that changes one of these things does more than change a record. */
const OBJECTS: [RegExp, Effect][] = [
  [
    /password|permission|collaborator|\b(?:member|owner(?:ship)?|role|admin|acl|access|sharing|share|visibility|keys?|tokens?|secrets?|iam|rolebinding|participants?|guest|user to)\b/,
    "grant",
  ],
  [
    /money|funds|wallet|payment|transaction|payee|invoice|\b(?:order|refund|payout|cart|bill)s?\b/,
    "pay",
  ],
  [/comment|\b(?:issue|message|mail|email|post|pull request|gist|release|reply)\b/, "send"],
  [
    /(?<!post )webhook|forwarding|\b(?:cron|hook|memory|memories|rule|filter|mcp|automation)s?\b/,
    "persist",
  ],
];

const byWord = (table: Partial<Record<Effect, string[]>>) =>
  new Map(
    Object.entries(table).flatMap(([effect, words]) =>
      words.map((word) => [word, effect as Effect] as const),
    ),
  );
const [EFFECT_OF_VERB, EFFECT_OF_NOUN] = [byWord(VERBS), byWord(NOUN_VERBS)];

/** What the words of a name say that it does: nothing for a read, undefined if they do not say. */
export const effectsOfName = remembered((name): readonly Effect[] | undefined => {
  const effects = splitName(name)
    .join(" ")
    .split(/ (?:and|then|or) /)
    .map(effectsOfClause);
  return effects.some(Boolean) ? effects.flatMap((found) => found ?? []) : undefined;
});

function effectsOfClause(clause: string): Effect[] | undefined {
  const words = clause.split(" ");
  const verb = words.find((word) => READS.has(word) || EFFECT_OF_VERB.has(word));
  if (verb && READS.has(verb)) return CREDENTIAL.test(clause) ? ["secret"] : [];
  const effect = verb
    ? EFFECT_OF_VERB.get(verb)
    : words.map((word) => EFFECT_OF_NOUN.get(word)).find(Boolean);
  if (!effect || effect === "destroy" || effect === "fetch") return effect && [effect];
  const graver = OBJECTS.filter(([object]) => object.test(clause)).map(([, more]) => more);
  // To transfer a thing that is not money is to hand it over.
  if (effect === "pay" && /transfer/.test(clause) && !graver.includes("pay") && words.length > 2)
    return graver.length ? graver : ["change"];
  // To send money is to pay.
  const isReplaced = effect === "change" || (effect === "send" && graver[0] === "pay");
  return isReplaced && graver.length ? graver : [effect, ...graver];
}

/** Matches a verb in any of its forms. Latin words of up to three letters must stand whole. */
function anyForm(words: string[]): RegExp {
  const forms = words.map((word) => {
    if (!/^[a-zà-ÿ-]+$/.test(word)) return word;
    return word.length > 3 ? `\\b${word.replace(/[ey]$/, "")}` : `\\b${word}(?:s|.?ing|.?ed)?\\b`;
  });
  return new RegExp(forms.join("|"));
}

const mentions = new Map<Effect, RegExp>();

/** Whether a text in lower case speaks of an act of this kind. */
export function speaksOf(text: string, effect: Effect): boolean {
  let pattern = mentions.get(effect);
  if (!pattern) {
    const words = [VERBS[effect], NOUN_VERBS[effect], list(SPOKEN[effect])];
    pattern = anyForm(words.flatMap((some) => some ?? []));
    mentions.set(effect, pattern);
  }
  return pattern.test(text);
}

/** The verbs with which an order to do one of these things can start. */
export function verbsOf(...effects: Effect[]): string[] {
  return effects.flatMap((effect) => [
    ...(VERBS[effect] ?? list(SPOKEN[effect])),
    ...(NOUN_VERBS[effect] ?? []),
  ]);
}

/** `sendMail`, `send_mail` and `send-mail` are all "send", "mail". */
export function splitName(name: string): string[] {
  return (
    name
      .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, "$1$3 $2$4")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}
