name: red thread
kind: disease
category: fungus
hosts: [lawn grass, fescue, ryegrass, kentucky bluegrass]
facts:
  description: Red thread is a common, minor lawn disease of mild, damp weather.
  symptoms:
    - Red thread makes small, bleached patches with pink fluff or red needles on the grass tips.
    - An underfed lawn has ragged tan patches with a pink or reddish tinge in mild, damp weather.
  treatment: To clear red thread, give the lawn a nitrogen feed, and rake and aerate it. The roots are unharmed, and the grass recovers in a few weeks.
