// The least that a JSON server does: it parses the body and answers.
import { createServer } from "node:http";

const server = createServer((request, response) => {
  const chunks = [];
  request.on("data", (chunk) => chunks.push(chunk));
  request.on("end", () => {
    const { session } = JSON.parse(Buffer.concat(chunks).toString());
    response.setHeader("content-type", "application/json").end(JSON.stringify({ session }));
  });
}).listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
