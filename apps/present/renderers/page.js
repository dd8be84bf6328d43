// Word drops inline SVG when it pastes, so a bitmap stands in for each figure while it is being copied.
for (const figure of document.querySelectorAll('svg')) {
  const source = new Image();
  source.onload = () => addEventListener('copy', () => {
    if (!getSelection().containsNode(figure, true)) return;
    const canvas = Object.assign(document.createElement('canvas'), {width: 3 * source.width, height: 3 * source.height});
    canvas.getContext('2d').drawImage(source, 0, 0, canvas.width, canvas.height);
    const bitmap = Object.assign(new Image(source.width, source.height), {src: canvas.toDataURL()});
    figure.replaceWith(bitmap);
    setTimeout(() => bitmap.replaceWith(figure));
  });
  source.src = 'data:image/svg+xml,' + encodeURIComponent(new XMLSerializer().serializeToString(figure));
}
