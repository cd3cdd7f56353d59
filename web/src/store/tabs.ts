/** Tells every tab of this site that something stored has changed. */
export interface Topic<Message> {
  /** The listeners of this tab hear it too, a moment later like the rest. */
  publish(message: Message): void;
  /** Gives the function that stops listening. */
  subscribe(listener: (message: Message) => void): () => void;
}

export function topic<Message>(name: string): Topic<Message> {
  const open = () => new BroadcastChannel(`igroteka.${name}`);
  return {
    publish(message) {
      const channel = open();
      channel.postMessage(message);
      channel.close();
    },
    subscribe(listener) {
      const channel = open();
      channel.onmessage = (event: MessageEvent<Message>) => listener(event.data);
      return () => channel.close();
    },
  };
}
