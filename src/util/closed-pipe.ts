// A reader such as `head` may leave early. A process that imports this goes on without it, writes
// its files and gives its status.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}
