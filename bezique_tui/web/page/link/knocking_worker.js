/** Makes one synchronous request for each message from knocking.js. It is the connection that counts, not the answer. */

addEventListener("message", () => {
  const request = new XMLHttpRequest();
  request.open("HEAD", "../icon.svg", false);
  request.setRequestHeader("Bezique", "page");
  request.timeout = 1000;
  try {
    request.send();
  } catch {}
});
