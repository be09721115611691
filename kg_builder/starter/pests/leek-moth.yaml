name: leek moth
kind: pest
category: insect
scientific_name: Acrolepiopsis assectella
hosts: [leek, onion, garlic]
facts:
  description: Leek moth caterpillars mine the leaves and stems of alliums.
  symptoms: Leaves have whitish windows and tunnels, with small yellow-green caterpillars in the heart and net-like cocoons outside.
  treatment: Grow under insect mesh, crush the cocoons and clear crop debris.
