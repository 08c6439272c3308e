browse.towns: Miasta
