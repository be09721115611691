name: banana skipper
kind: pest
category: insect
scientific_name: Erionota torus
hosts: [banana]
facts:
  description: The banana skipper is a butterfly whose caterpillar rolls banana leaves.
  symptoms: Strips of leaf are cut and rolled into hanging tubes, each with a powdery white caterpillar inside.
  treatment: Pick off and crush the rolls; parasitic wasps usually control the rest.
