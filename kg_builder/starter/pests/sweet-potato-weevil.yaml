name: sweet potato weevil
kind: pest
category: insect
hosts: [sweet potato]
facts:
  description: Sweet potato weevil is a small, ant-like beetle whose grubs tunnel in the roots, mostly in dry weather.
  symptoms:
    - Sweet potato weevil leaves holes and dark tunnels in the roots, which turn bitter.
    - Ant-like, blue-black and red beetles are on the vines, whose bases are thick and cracked, and white grubs are in the tubers.
  control: To control sweet potato weevil, plant clean vine tips on fresh ground and earth up so that no cracks expose the roots. Harvest before the dry season deepens, and destroy old vines and infested roots.
