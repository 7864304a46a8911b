/** A refusal of a request, with its status and what its body holds beside the message. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly fields: object = {},
  ) {
    super(message);
  }
}
