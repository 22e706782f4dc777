// What Chromium can tell of a page's main thread.

/** Its times are the thread's own CPU time, which other programs on the machine disturb far less than the clock's. */
export async function meterOf(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const read = async (wanted) =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === wanted).value;
  const afterCollecting = async (wanted) => {
    await session.send('HeapProfiler.collectGarbage');
    return read(wanted);
  };
  return {
    session,
    async cpuMs(work) {
      const before = await read('ThreadTime');
      await work();
      return ((await read('ThreadTime')) - before) * 1000;
    },
    /** The figures of what is still held. */
    heapMb: async () => (await afterCollecting('JSHeapUsedSize')) / 1e6,
    /** The same without compiled code, which grows as the engine optimises, and the browser's own objects. */
    async dataMb() {
      const chunks = [];
      const keep = ({ chunk }) => chunks.push(chunk);
      session.on('HeapProfiler.addHeapSnapshotChunk', keep);
      await session.send('HeapProfiler.takeHeapSnapshot');
      session.off('HeapProfiler.addHeapSnapshotChunk', keep);
      const { snapshot, nodes } = JSON.parse(chunks.join(''));
      const {
        node_fields: fields,
        node_types: [types],
      } = snapshot.meta;
      const [type, size] = ['type', 'self_size'].map((field) => fields.indexOf(field));
      let bytes = 0;
      for (let at = 0; at < nodes.length; at += fields.length)
        if (!['code', 'native'].includes(types[nodes[at + type]])) bytes += nodes[at + size];
      return bytes / 1e6;
    },
    nodes: () => afterCollecting('Nodes'),
    listeners: () => afterCollecting('JSEventListeners'),
  };
}
