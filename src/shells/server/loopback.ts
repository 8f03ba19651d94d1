/** Whether only this machine can reach a server's `url`, which has the address that was bound. */
export function isLoopback(url: string): boolean {
  return /^http:\/\/(?:127\.|\[::1\]|\[::ffff:127\.)/.test(url);
}
