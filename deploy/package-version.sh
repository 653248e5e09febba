#!/bin/sh
# package-version.sh RELEASE, from the top of the source: prints RELEASE+TIME.COUNT, which dpkg takes
# for newer with every commit. TIME is that of the last change, which a shallow clone knows too.
# COUNT is the number of commits, since a rebase makes several in one second.
set -eu

if [ -e .git ] && count=$(git rev-list --count HEAD 2>/dev/null); then
    # The newest of all, in case a committer's clock was behind; and edits not yet committed.
    times=$(git log --no-show-signature --format=%ct
        git diff -z --name-only --diff-filter=d HEAD | xargs -0 -r stat -c %Y --)
else
    # An archive gives its files the time of the commit, and a copy that of the copying.
    count=0
    times=$(find Makefile README.md bot deploy docs render rules store -type f -printf '%Ts\n')
fi
echo "$1+$(date -u -d "@$(echo "$times" | sort -n | tail -n 1)" +%Y%m%d%H%M%S).$count"
