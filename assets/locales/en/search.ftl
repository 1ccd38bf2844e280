## The soup search.

search-no-history = Under a History or Super rule every ship leaves a trail, so soups never settle. Choose the same rule without History or Super.
search-range-too-long = Objects cannot be told apart in a rule whose range is over 16, so its soups cannot be searched.
hashsoup-symmetry = Vivarium cannot make soups of this symmetry. It knows { $names }.
hashsoup-name = The soup's name in this address looks mistyped: it may have only Latin letters, digits, underscores and hyphens.
growth-gun = Gun, period { $period }
growth-puffer = Puffer, period { $period }
growth-rake = Rake, period { $period }
growth-other = Growth, period { $period }
lab-growing = Guns and puffers

## Its commands, which are in English only.

cli-search = Run random soups until they settle, and count what they leave
cli-search-soups = How many soups, over all the shards together: 5000, 1e6 or 2^20
cli-search-first = The index of the first soup
cli-search-seed = What, with its index, decides each soup: a number, or a seed of Catagolue such as k_abc
cli-search-rule = A rule such as B36/S23 or HighLife, without a board [default: Life]
cli-search-symmetry = What each soup looks the same under. Those from C1 on give Catagolue's soups [default: none for a number, else C1]
cli-search-bad-seed = A seed is a whole number, or for Catagolue's soups a name such as k_abc. That starts with a letter, and has up to { $limit } letters, digits, underscores and hyphens.
cli-search-seed-not-a-number = The symmetry “{ $symmetry }” needs a whole number as its seed. A seed of Catagolue takes one of { $names }.
cli-search-shard = Run only part K of N equal parts, counting from 1
cli-search-bad-shard = Write K/N, such as 2/8, with K from 1 to N.
cli-search-no-board = Soups run on the infinite plane. Leave the board out of --rule.
cli-search-too-many = A seed has { $limit } soups, and --first and --soups go beyond them.
cli-search-no-handler = The search cannot listen for Ctrl+C: { $cause }
cli-search-progress = { $count } soups, { $rate } a second
cli-search-stopped = Stopped early. The report has the soups so far. If it was saved with -o, the same command goes on from it. Or run “--first { $first } --soups { $count }” without --shard, and merge the two.
cli-search-resumed = Going on from the { $count } soups in { $file }.
cli-search-replacing = { $file } is not a report that this search can go on from. What it held is kept in { $kept }.
cli-search-in-use = Another search is saving to { $file }. Give this one a file of its own.

cli-soup = Print one soup of a search as RLE
cli-soup-index = Its index, from a report
cli-soup-beyond = A seed has { $limit } soups, counting from 0.
cli-soup-name = Soup { $index } of seed { $seed }, symmetry { $symmetry }

cli-merge = Join the reports of a search's shards into one
cli-merge-reports = Files from “vivarium search -o” or “--json”
cli-merge-refused = { $first } and { $second } cannot be merged: { $cause }
cli-merge-differs = the { $setting } is { $first } in one and { $second } in the other.
cli-merge-overlap = they overlap in soups { $first } to { $last }, which would count twice.

cli-findings-output = Save the report as JSON, which “vivarium merge” reads. A search saves it as it goes, and the same command goes on from it
cli-findings-too-large = It is over { $megabytes } MB, and does not begin as a search report does.
cli-findings-unreadable = It is damaged, or is not a search report in JSON: { $cause }
cli-findings-foreign = It is not a search report. “vivarium search -o FILE” writes one.
cli-findings-version = This release cannot read a report of version { $version }. A newer one may.
cli-findings-unsound = The report is damaged: “{ $field }” is impossible, or disagrees with the rest of it.
cli-findings =
    Rule       { $rule }
    Symmetry   { $symmetry }
    Seed       { $seed }
    Soups      { $soups }
    Unsettled  { $unsettled }
    Exploded   { $exploded }
    Objects    { $count } ({ $mean } a settled soup, { $kinds } different)
cli-findings-counted = { $count } ({ $soups })
cli-findings-gaps = Gaps       { $count }, where soups have not been run
cli-findings-unlisted = Unlisted   { $count }, which an earlier release had no room for
cli-findings-commonest =
    Commonest
    {"        count   first soup"}
cli-findings-rarest =
    Rarest
    {"        count   first soup"}
cli-findings-growing =
    Growing
    {"        count   first soup"}
cli-findings-longest =
    Longest-lived
    {"  generations         soup"}
cli-findings-object = { $name }  { $code }
