name: cold frame
kind: practice
category: growing system
aliases: [cloche]
facts:
  description: A cold frame is a low box with a clear lid, used to harden off seedlings and grow winter salads. Face it to the sun, prop the lid open on bright days and close it before dusk. The frame gives a few degrees of frost protection.
