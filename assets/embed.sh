#!/bin/sh
# Prints the C source that holds the given files, as the table in base/assets.h.
set -eu

echo '#include "base/assets.h"'
number=0
for file; do
    echo "static const unsigned char FILE_$number[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '};'
    number=$((number + 1))
done

echo 'const Asset ASSETS[] = {'
number=0
for file; do
    folder=${file%/*} name=${file##*/}
    echo "    {\"${folder##*/}\", \"${name%.*}\", FILE_$number, sizeof FILE_$number},"
    number=$((number + 1))
done
echo '    {0},'
echo '};'
