import { resolve } from 'node:path'
import { app } from 'electron'
import { runDesktopApp } from './desktop-app'
import { defaultShopFolder } from './paths'
import { restrictAllPages } from './window/security'

restrictAllPages()
void runDesktopApp(resolve(app.commandLine.getSwitchValue('data') || defaultShopFolder()))
