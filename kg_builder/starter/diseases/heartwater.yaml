name: heartwater
kind: disease
category: bacterium
aliases: [cowdriosis]
hosts: [cattle, goat, sheep]
facts:
  description: Heartwater is a disease of cattle, sheep and goats in Africa, carried by bont ticks. Exotic breeds and animals brought from clean areas die most. It does not pass directly between animals and is not regarded as a risk to people.
  symptoms:
    - Heartwater causes sudden high fever, a high-stepping walk, chewing movements, circling and paddling fits, with death in a few days. Fluid is found round the heart.
    - An animal carrying bont ticks blinks, twitches, presses its head on things and falls with its neck arched back.
  treatment: Heartwater responds to oxytetracycline if given at the first fever, before nervous signs, so call a vet at once. Control bont ticks, keep local breeds and ask about immunising stock that is moved in.
relations:
  caused_by: [Ehrlichia ruminantium]
  spread_by: [livestock tick]
