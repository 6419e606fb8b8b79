import { resolve } from 'node:path'
import { app } from 'electron'
import { runDesktopApp } from './desktop-app'
import { defaultShopFolder } from './paths'
import { runHeadlessDrawing } from './printing/headless'
import { DRAW_SWITCH } from './printing/headless-protocol'
import { restrictAllPages } from './window/security'

restrictAllPages()
const drawingFolder = app.commandLine.getSwitchValue(DRAW_SWITCH)
if (drawingFolder) void runHeadlessDrawing(drawingFolder)
else void runDesktopApp(resolve(app.commandLine.getSwitchValue('data') || defaultShopFolder()))
