<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>cli</name>
    <message numerus="yes">
        <source>%n numbered image(s) from before remain among the new ones: {list}.</source>
        <translation>
            <numerusform>A numbered image from before remains among the new ones: {list}.</numerusform>
            <numerusform>%n numbered images from before remain among the new ones: {list}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>core</name>
    <message numerus="yes">
        <source>“scan” has met “free”, so from-space is given up at once, with object(s) {list}, never visited.</source>
        <translation>
            <numerusform>“scan” has met “free”, so from-space is given up at once, with object {list}, never visited.</numerusform>
            <numerusform>“scan” has met “free”, so from-space is given up at once, with objects {list}, never visited.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The roots are scanned: they hold object(s) {list}, which must stay whatever the count.</source>
        <translation>
            <numerusform>The roots are scanned: they hold object {list}, which must stay whatever its count.</numerusform>
            <numerusform>The roots are scanned: they hold objects {list}, which must stay whatever their counts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The collection is over: it freed %n object(s) and left {b} in the heap.</source>
        <translation>
            <numerusform>The collection is over: it freed %n object and left {b} in the heap.</numerusform>
            <numerusform>The collection is over: it freed %n objects and left {b} in the heap.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A cycle starts from the roots, so object(s) {list} turn(s) grey.</source>
        <translation>
            <numerusform>A cycle starts from the roots, so object {list} turns grey.</numerusform>
            <numerusform>A cycle starts from the roots, so objects {list} turn grey.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Object {object} was the first grey one, so it turns black, and its white target(s) {list} turn(s) grey.</source>
        <translation>
            <numerusform>Object {object} was the first grey one, so it turns black, and its white target {list} turns grey.</numerusform>
            <numerusform>Object {object} was the first grey one, so it turns black, and its white targets {list} turn grey.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The cycle is over: it freed %n object(s) and left {b} in the heap.</source>
        <translation>
            <numerusform>The cycle is over: it freed %n object and left {b} in the heap.</numerusform>
            <numerusform>The cycle is over: it freed %n objects and left {b} in the heap.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Object {object} is reached, so it changes colour and moves to the to-set; its target(s) {list} join(s) the worklist.</source>
        <translation>
            <numerusform>Object {object} is reached, so it changes colour and moves to the to-set; its target {list} joins the worklist.</numerusform>
            <numerusform>Object {object} is reached, so it changes colour and moves to the to-set; its targets {list} join the worklist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only garbage is left in the from-set, so object(s) {list} join(s) the free list at once, with no sweep.</source>
        <translation>
            <numerusform>Only garbage is left in the from-set, so object {list} joins the free list at once, with no sweep.</numerusform>
            <numerusform>Only garbage is left in the from-set, so objects {list} join the free list at once, with no sweep.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Candidate(s) {list} go(es) on trial, with a trial count that starts as the real one.</source>
        <translation>
            <numerusform>Candidate {list} goes on trial, with a trial count that starts as the real one.</numerusform>
            <numerusform>Candidates {list} go on trial, each with a trial count that starts as the real one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Object {object} is deleted on trial, so the trial count(s) of {list} fall(s) by 1.</source>
        <translation>
            <numerusform>Object {object} is deleted on trial, so the trial count of {list} falls by 1.</numerusform>
            <numerusform>Object {object} is deleted on trial, so the trial counts of {list} fall by 1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tracing starts from the roots, so object(s) {list} join(s) the worklist.</source>
        <translation>
            <numerusform>Tracing starts from the roots, so object {list} joins the worklist.</numerusform>
            <numerusform>Tracing starts from the roots, so objects {list} join the worklist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tracing starts from the roots, so object(s) {list} go(es) on the stack.</source>
        <translation>
            <numerusform>Tracing starts from the roots, so object {list} goes on the stack.</numerusform>
            <numerusform>Tracing starts from the roots, so objects {list} go on the stack.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Object {object} was first in the worklist, so it is marked, and its target(s) {list} join(s) the worklist.</source>
        <translation>
            <numerusform>Object {object} was first in the worklist, so it is marked, and its target {list} joins the worklist.</numerusform>
            <numerusform>Object {object} was first in the worklist, so it is marked, and its targets {list} join the worklist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Object {object} was on top of the stack, so it is marked, and its target(s) {list} go(es) on top.</source>
        <translation>
            <numerusform>Object {object} was on top of the stack, so it is marked, and its target {list} goes on top.</numerusform>
            <numerusform>Object {object} was on top of the stack, so it is marked, and its targets {list} go on top.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Young object(s) {list} survived and become(s) old, so no old-to-young reference is left to remember.</source>
        <translation>
            <numerusform>Young object {list} survived and becomes old, so no old-to-young reference is left to remember.</numerusform>
            <numerusform>Young objects {list} survived and become old, so no old-to-young reference is left to remember.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The young collection is over: it freed %n object(s) and left {b} in the heap.</source>
        <translation>
            <numerusform>The young collection is over: it freed %n object and left {b} in the heap.</numerusform>
            <numerusform>The young collection is over: it freed %n objects and left {b} in the heap.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The heap holds %n object(s), and nothing has run yet.</source>
        <translation>
            <numerusform>The heap holds %n object, and nothing has run yet.</numerusform>
            <numerusform>The heap holds %n objects, and nothing has run yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The roots are updated to the forwarding address(es) of their target(s): {forwarded}.</source>
        <translation>
            <numerusform>The roots are updated to the forwarding address of their target: {forwarded}.</numerusform>
            <numerusform>The roots are updated to the forwarding addresses of their targets: {forwarded}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Object {object} is updated to the forwarding address(es) of its target(s): {forwarded}.</source>
        <translation>
            <numerusform>Object {object} is updated to the forwarding address of its target: {forwarded}.</numerusform>
            <numerusform>Object {object} is updated to the forwarding addresses of its targets: {forwarded}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing brought the trial count(s) of {list} back above 0: only garbage points there.</source>
        <translation>
            <numerusform>Nothing brought the trial count of {list} back above 0: only garbage points at it.</numerusform>
            <numerusform>Nothing brought the trial counts of {list} back above 0: only garbage points at them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The trial is over: it freed %n object(s) that counting had missed, and left {b} in the heap.</source>
        <translation>
            <numerusform>The trial is over: it freed %n object that counting had missed, and left {b} in the heap.</numerusform>
            <numerusform>The trial is over: it freed %n objects that counting had missed, and left {b} in the heap.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Old objects are retained, so tracing starts from the roots and the remembered references, at young object(s) {list}.</source>
        <translation>
            <numerusform>Old objects are retained, so tracing starts from the roots and the remembered references, at young object {list}.</numerusform>
            <numerusform>Old objects are retained, so tracing starts from the roots and the remembered references, at young objects {list}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No old object points at a young one, so tracing starts from the roots alone, at young object(s) {list}.</source>
        <translation>
            <numerusform>No old object points at a young one, so tracing starts from the roots alone, at young object {list}.</numerusform>
            <numerusform>No old object points at a young one, so tracing starts from the roots alone, at young objects {list}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>document</name>
    <message numerus="yes">
        <source>{list} and %n more</source>
        <translation>
            <numerusform>{list} and %n more</numerusform>
            <numerusform>{list} and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>window</name>
    <message numerus="yes">
        <source>This makes %n file(s).</source>
        <translation>
            <numerusform>This makes %n file.</numerusform>
            <numerusform>This makes %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This will replace %n existing file(s), such as {file}. Go on?</source>
        <translation>
            <numerusform>{file} already exists. Replace it?</numerusform>
            <numerusform>%n files already exist, such as {file}. Replace them?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n file(s), starting with {file}.</source>
        <translation>
            <numerusform>Exported {file}</numerusform>
            <numerusform>Exported %n files, starting with {file}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)/s</source>
        <translation>
            <numerusform>%n step/s</numerusform>
            <numerusform>%n steps/s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n numbered image(s) from before, such as {file}, would remain among the new ones. Another name would keep them apart.</source>
        <translation>
            <numerusform>A numbered image from before, {file}, would remain among the new ones. Another name would keep them apart.</numerusform>
            <numerusform>%n numbered images from before, such as {file}, would remain among the new ones. Another name would keep them apart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of the program depend(s) on {name}. Remove it/them too?</source>
        <translation>
            <numerusform>%n line of the program depends on {name}. Remove it too?</numerusform>
            <numerusform>%n lines of the program depend on {name}. Remove them too?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of the program depend(s) on this field of {name}. Remove it/them too?</source>
        <translation>
            <numerusform>%n line of the program depends on this field of {name}. Remove it too?</numerusform>
            <numerusform>%n lines of the program depend on this field of {name}. Remove them too?</numerusform>
        </translation>
    </message>
</context>
</TS>
