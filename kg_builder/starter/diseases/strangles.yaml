name: strangles
kind: disease
category: bacterium
hosts: [horse, donkey]
facts:
  description: Strangles is a very contagious throat infection of horses, spread by pus, shared troughs and hands. People very rarely catch it.
  symptoms:
    - Strangles causes fever, thick nasal discharge and swellings under the jaw that burst.
    - A horse has yellow pus running from both nostrils, holds its neck out and finds it hard to swallow.
  treatment: For strangles, isolate the horse, stop all movements and call a vet. Give soft feed and warm compresses; most recover in three to six weeks.
