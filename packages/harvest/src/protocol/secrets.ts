import { maskSecrets } from "@pab/format";

const SECRET_NAME = /KEY|TOKEN|SECRET|PASSW|CREDENTIAL/i;
/** Local servers take placeholders such as `none`, which must not be cut out of honest text. */
const SHORTEST_SECRET = 8;

/** Masks credentials, and cuts out the value of each variable whose name suggests one. */
export function withoutSecrets(text: string): string {
  return maskSecrets(
    Object.entries(process.env).reduce((kept, [name, value = ""]) => {
      const isSecret = SECRET_NAME.test(name) && value.trim().length >= SHORTEST_SECRET;
      return isSecret ? kept.replaceAll(value.trim(), "[secret]") : kept;
    }, text),
  );
}

/** A URL, or a text that holds some, without user names and passwords. */
export function withoutPasswords(text: string): string {
  return text.replace(/:\/\/[^/\s]*@/g, "://[secret]@");
}
