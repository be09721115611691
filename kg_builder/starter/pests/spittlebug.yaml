name: spittlebug
kind: pest
category: insect
aliases: [cuckoo spit, froghopper]
hosts: [lavender, rosemary, strawberry, rose, shasta daisy, mint, sage, pine, juniper, chrysanthemum, alfalfa]
facts:
  description: Spittlebugs are the young of froghoppers, small sap-sucking insects that hide in froth.
  symptoms:
    - White foam like spit on plant stems in late spring is made by a spittlebug, a small green nymph hiding inside. The froth is harmless to people and pets, and plants are rarely hurt.
    - Blobs of bubbly froth like soap suds sit in the leaf joints.
  control: Spittlebugs need no treatment, as they are gone in a few weeks. Hose the foam off if it bothers you.
