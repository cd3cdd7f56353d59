// Says why the page cannot start, instead of leaving it blank. It must run in any browser, so it is ES5 and not bundled.
(function () {
  var app = document.getElementById('app');

  function show(reason) {
    document.getElementById(reason).removeAttribute('hidden');
  }

  var newEnough =
    window.HTMLDialogElement &&
    window.BroadcastChannel &&
    window.structuredClone &&
    window.Worker &&
    [].findLast &&
    CSS.supports('height', '1dvh');

  if (!newEnough) {
    // With nowhere to draw, the main script does not start.
    app.parentNode.removeChild(app);
    show('too-old');
    return;
  }
  addEventListener('load', function () {
    if (app.firstChild) return;
    var folderOnDisk = location.protocol === 'file:' && document.querySelector('script[src]');
    show(folderOnDisk ? 'not-served' : 'not-started');
  });
})();
