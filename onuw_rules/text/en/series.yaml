# What stands between the items of a series. The form `last` stands before the last of them.
series.and: ", "
series.and/last: " and "
series.or: ", "
series.or/last: " or "
series.commas: ", "
series.semicolons: "; "
series.spaces: " "
series.lines: "\n"
