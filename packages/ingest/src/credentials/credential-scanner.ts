import { maskSecrets } from "@pab/format";

export const loadCredentialScanner = async () => ({ mask: maskSecrets });
