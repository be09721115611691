name: threshing
kind: practice
category: post-harvest
aliases: [winnowing, combine harvester]
facts:
  description: Threshing beats grain loose from the ears or pods, and winnowing blows away the light husks, called chaff. A combine harvester reaps, threshes and winnows in one pass. The stalks left over are straw, or stover in maize and sorghum.
