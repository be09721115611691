name: iris borer
kind: pest
category: insect
scientific_name: Macronoctua onusta
hosts: [iris]
facts:
  description: The iris borer is a pink North American caterpillar whose eggs overwinter on old iris leaves.
  symptoms:
    - Iris borers leave wet streaks on the leaves in spring, then hollow out the rhizomes, which rot and smell.
    - Fans yellow and pull away easily, and a fat pink caterpillar lies in the rhizome.
  control: Clear all old iris leaves in late autumn, squash young borers inside the leaves in spring, and lift and discard tunnelled rhizomes in summer.
