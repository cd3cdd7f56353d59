import { useEffect, useRef, useState } from 'preact/hooks';

/** Takes a file that is dropped anywhere on the page, or a file or text pasted there. Says whether one is held over it. */
export function useIncomingFiles(onFile: (file: Blob) => void): boolean {
  const [dragging, setDragging] = useState(false);
  const latest = useRef(onFile);
  latest.current = onFile;

  useEffect(() => {
    function take(event: Event, file: Blob | undefined) {
      setDragging(false);
      if (!file) return;
      event.preventDefault();
      latest.current(file);
    }
    function onDragOver(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setDragging(true);
    }
    function onPaste(event: ClipboardEvent) {
      const text = event.target instanceof HTMLTextAreaElement ? '' : event.clipboardData?.getData('text');
      take(event, event.clipboardData?.files[0] ?? (text ? new Blob([text]) : undefined));
    }
    const lifetime = new AbortController();
    const { signal } = lifetime;
    document.addEventListener('dragover', onDragOver, { signal });
    document.addEventListener('dragleave', () => setDragging(false), { signal });
    document.addEventListener('drop', (event) => take(event, event.dataTransfer?.files[0]), { signal });
    document.addEventListener('paste', onPaste, { signal });
    return () => lifetime.abort();
  }, []);

  return dragging;
}
