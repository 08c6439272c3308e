browse.towns: Towns
